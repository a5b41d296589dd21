/** A screen that says what has happened, and what to do next. */

import { cardPicture } from "../board/card-picture.js";
import { button, el } from "../dom.js";
import { RefusedError } from "../net/api.js";
import { hasText, refusalText, t } from "../text/text.js";
import { sheet, show } from "../ui/page.js";

/**
 * @param {string} kind
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement[]} ways
 */
function showWords(kind, title, text, ways) {
  const home = el("a", { class: "button", href: "." }, t("home"));
  const screen = sheet(
    "notice",
    cardPicture("-- -- --", "fan"),
    el("h1", {}, title),
    el("p", { role: "status" }, text),
    el("div", { class: "row centre" }, ...ways, home),
  );
  screen.dataset.notice = kind;
  show(title, screen);
}

function showFailed(cause = t("notice.failed.text")) {
  const retry = button("retry", t("try_again"), () => location.reload(), { class: "primary" });
  showWords("failed", t("notice.failed"), cause, [retry]);
}

/**
 * @param {string} kind Such as "kicked": any that has a `notice.` text.
 * @param {...HTMLElement} ways
 */
export function showNotice(kind, ...ways) {
  const [title, text] = [`notice.${kind}`, `notice.${kind}.text`];
  if (hasText(title) && hasText(text)) {
    showWords(kind, t(title), t(text), ways);
  } else {
    showFailed();
  }
}

/** @param {unknown} error */
export function showFailure(error) {
  if (!(error instanceof RefusedError)) {
    showFailed();
    throw error;
  }
  if (hasText(`notice.${error.refusal.code}`)) {
    showNotice(error.refusal.code);
  } else {
    showFailed(refusalText(error.refusal));
  }
}
