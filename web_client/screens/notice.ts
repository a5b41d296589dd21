/** A screen that says what has happened, and what to do next. */

import { cardPicture } from "../board/card-picture.ts";
import { button, el } from "../dom.ts";
import { api, isOutsider, RefusedError, sitePath } from "../net/api.ts";
import { hasText, type Key, refusalText, t } from "../text/text.ts";
import { sheet, show } from "../ui/page.ts";

function showWords(kind: string, title: string, text: string, ways: HTMLElement[]) {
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

function retryButton() {
  addEventListener("online", () => location.reload());
  return button("retry", t("try_again"), () => location.reload(), { class: "primary" });
}

function wayTo(href: string, label: Key) {
  return el("a", { class: "button primary", href }, t(label));
}

/** What to do next, where the home page isn't it. */
const WAYS_ON: Record<string, () => HTMLElement> = {
  room_full: retryButton,
  room_locked: retryButton,
  not_over: retryButton,
  crowded: retryButton,
  rate_limited: retryButton,
  pass_ended: () => wayTo(sitePath(), "pass.without"),
  sealed: () => wayTo("daily", "daily.title"),
  unauthorized: () => wayTo("transfer", "home.transfer"),
  signed_out: () => wayTo("transfer", "home.transfer"),
  private_site: () => wayTo("transfer", "home.transfer"),
};

function showFailed(cause = t("notice.failed.text")) {
  showWords("failed", t("notice.failed"), cause, [retryButton()]);
}

/** @param kind Such as "kicked": any that has a `notice.` text. */
export function showNotice(kind: string, ...ways: HTMLElement[]) {
  const [title, text] = [`notice.${kind}`, `notice.${kind}.text`];
  if (hasText(title) && hasText(text)) {
    showWords(kind, t(title), t(text), kind in WAYS_ON ? [WAYS_ON[kind]()] : ways);
  } else {
    showFailed();
  }
}

/** A socket is closed alike for a ban, a sign-out and a site gone private, so this asks which. */
export function showShutOut() {
  api("me")
    .then(isOutsider)
    .then((isOutside) => showNotice(isOutside ? "private_site" : "signed_out"), showFailure);
}

/** A stream shows the overlay, so this covers as little as it can. */
export function showOverlayEnded() {
  const text = t("notice.pass_ended");
  show(text, el("main", { class: "overlay" }, el("p", { class: "ended", role: "status" }, text)));
}

export function showFailure(error: unknown) {
  if (!(error instanceof RefusedError)) {
    showFailed();
    throw error;
  }
  const { code, reason } = error.refusal;
  const exactText = `refusal.${reason}`;
  if (code === "not_found" && hasText(exactText)) {
    showWords(code, t("notice.not_found"), t(exactText), []);
  } else if (reason && hasText(`notice.${reason}`) && code === "not_allowed") {
    showNotice(reason);
  } else if (hasText(`notice.${code}`)) {
    showNotice(code);
  } else {
    showFailed(refusalText(error.refusal));
  }
}
