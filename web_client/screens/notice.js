/** A screen that says what has happened, and offers the way on. */

import { button, el } from "../dom.js";
import { RefusedError } from "../net/api.js";
import { cardPicture } from "../parts/card-picture.js";
import { sheet, show } from "../parts/page.js";
import { hasText, t } from "../text/text.js";

/**
 * @param {string} kind Such as "kicked": any that has a `notice.` text.
 * @param {...HTMLElement} ways
 */
export function showNotice(kind, ...ways) {
  const [title, text] = [`notice.${kind}`, `notice.${kind}.text`].filter(hasText);
  if (!title || !text) {
    const retry = button("retry", t("try_again"), () => location.reload(), { class: "primary" });
    showNotice("failed", retry);
    return;
  }
  const home = el("a", { class: "button", href: "." }, t("home"));
  const screen = sheet(
    "notice",
    cardPicture("-- -- --", "fan"),
    el("h1", {}, t(title)),
    el("p", { role: "status" }, t(text)),
    el("div", { class: "row centre" }, ...ways, home),
  );
  screen.dataset.notice = kind;
  show(t(title), screen);
}

/** @param {unknown} error */
export function showFailure(error) {
  if (error instanceof RefusedError) {
    showNotice(error.refusal.code);
  } else {
    showNotice("");
    throw error;
  }
}
