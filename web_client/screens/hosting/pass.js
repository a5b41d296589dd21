/** A player's link to watch by, and the way to end it. */

import { button, el, redraw, setText } from "../../dom.js";
import { api, sharedUrl } from "../../net/api.js";
import { sharedRoot } from "../../net/shared-root.js";
import { t } from "../../text/text.js";
import { copy } from "../../ui/clipboard.js";
import { openDialog } from "../../ui/dialog.js";
import { attempt, reportRefusal, toast } from "../../ui/toast.js";

/** @import {Session} from "../../net/session.js" */

/**
 * @param {`rooms/${string}/pass` | `tournaments/${string}/pass`} route
 * @param {string} address Of the page that is watched.
 */
export function passLinks(route, address) {
  const element = el("div", { class: "row pass-links" });

  /** @param {boolean} renew */
  async function load(renew) {
    const [{ pass }, root] = await Promise.all([api(route, { renew }), sharedRoot()]);
    const page = `${address}?pass=${pass}`;
    const overlay = `${address}/overlay?pass=${pass}`;
    redraw(element, pass, () => [
      button("copy-pass", t("pass.copy"), () => copy(sharedUrl(page, root ?? undefined))),
      el("a", { href: page, target: "_blank", "data-action": "spectate" }, t("invite.spectate")),
      el("a", { href: overlay, target: "_blank", "data-action": "overlay" }, t("invite.overlay")),
      button("end-pass", t("pass.end"), end, { class: "link" }),
    ]);
  }

  const end = attempt(() => load(true).then(() => toast(t("pass.ended"))));
  const retry = attempt(() => load(false));
  load(false).catch((error) =>
    reportRefusal(error, () => element.append(button("retry-pass", t("try_again"), retry))),
  );
  return element;
}

/** @param {Session} session */
function passText({ room, you }) {
  if (room.options.watch === "cards") {
    return "pass.all_cards";
  }
  const plays = room.seats.some((seat) => seat.player === you?.player && seat.plays);
  return plays ? "pass.own_cards" : "pass.no_cards";
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function roomPass(session, until) {
  const { id } = session.room;
  const meaning = el("p", { class: "aside" });
  const count = el("p", { class: "pass-count", role: "status" });
  session.watch(() => {
    const watching = session.you?.watching_by_pass ?? 0;
    setText(meaning, t(passText(session)));
    setText(count, watching > 0 ? t("pass.watching", { count: watching }) : "");
  }, until);
  return [meaning, count, passLinks(`rooms/${id}/pass`, `r/${id}`)];
}

/**
 * A sealed deal's cards are shown by no pass.
 * @param {Session} session
 */
export function offersPass({ you, room }) {
  return you !== null && !room.date && !room.tournament;
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function openPass(session, until) {
  const closed = new AbortController();
  const content = (/** @type {() => void} */ close) => [
    ...roomPass(session, closed.signal),
    button("close", t("close"), close, { class: "primary", autofocus: true }),
  ];
  openDialog(t("pass.title"), content, until).addEventListener("close", () => closed.abort());
}
