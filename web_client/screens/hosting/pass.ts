/** A player's link to watch by, and the way to end it. */

import { button, el, redraw, setText } from "../../dom.ts";
import { api, sharedUrl } from "../../net/api.ts";
import type { Session } from "../../net/session.ts";
import { sharedRoot } from "../../net/shared-root.ts";
import { t } from "../../text/text.ts";
import { copy } from "../../ui/clipboard.ts";
import { openDialog } from "../../ui/dialog.ts";
import { attempt, reportRefusal, toast } from "../../ui/toast.ts";

/** @param address Of the page that is watched. */
export function passLinks(
  route: `rooms/${string}/pass` | `tournaments/${string}/pass`,
  address: string,
) {
  const element = el("div", { class: "row pass-links" });

  async function load(renew: boolean) {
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

function passText({ room, you }: Session) {
  if (room.options.watch === "cards") {
    return "pass.all_cards";
  }
  const plays = room.seats.some((seat) => seat.player === you?.player && seat.plays);
  return plays ? "pass.own_cards" : "pass.no_cards";
}

export function roomPass(session: Session, until: AbortSignal) {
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

/** A sealed deal's cards are shown by no pass. */
export function offersPass({ you, room }: Session) {
  return you !== null && !room.date && !room.tournament;
}

export function openPass(session: Session, until: AbortSignal) {
  const closed = new AbortController();
  const content = (close: () => void) => [
    ...roomPass(session, closed.signal),
    button("close", t("close"), close, { class: "primary", autofocus: true }),
  ];
  openDialog(t("pass.title"), content, until).addEventListener("close", () => closed.abort());
}
