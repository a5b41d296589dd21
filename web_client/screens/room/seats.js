/** Who is in the room, and what can be done about a seat. */

import { button, el, icon, redraw } from "../../dom.js";
import { confirmFirst, openDialog } from "../../parts/dialog.js";
import { askForName } from "../../parts/name-dialog.js";
import { panel } from "../../parts/page.js";
import { nameElement, nameText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { ghostRows } from "./bots.js";

/** @import {Child} from "../../dom.js" */
/** @import {Seat} from "../../net/messages.js" */
/** @import {Session} from "../../net/session.js" */

/**
 * @param {Session} session
 * @param {Seat} seat
 */
function kickButton(session, seat) {
  const title = t("kick.title", { name: nameText(seat, session.room.seats) });
  const question = { title, text: t("kick.text"), action: "confirm", label: t("kick") };
  const kick = () => confirmFirst(question, () => session.send("kick", { player: seat.player }));
  return button("kick", icon("cross"), kick, { class: "quiet", "aria-label": title, title });
}

/**
 * @param {Session} session
 * @param {Seat} seat
 */
function stateOf({ standings }, seat) {
  const standing = standings.find((each) => each.player === seat.player);
  if (!standing) {
    return seat.plays ? "next_race" : "not_playing";
  }
  return standing.online || standing.status === "ready" ? standing.status : "offline";
}

/**
 * @param {Session} session
 * @param {Seat} seat
 */
function seatRow(session, seat) {
  const isOwn = seat.player === session.you?.player;
  const state = stateOf(session, seat);
  const rename = () => askForName(seat.name);
  const hasPoints = session.room.last_race !== null && seat.plays;
  const who = el(
    "span",
    { class: "who" },
    nameElement(seat, session.room.seats),
    seat.player === session.room.host && el("span", { class: "tag" }, t("host")),
    isOwn && button("rename", t("name.rename"), rename, { class: "link" }),
    hasPoints && el("span", { class: "tag" }, t("points", { count: seat.points })),
  );
  return el(
    "li",
    { class: "seat", "data-player": seat.player, "data-state": state },
    who,
    el("span", { class: "state" }, t(`status.${state}`)),
    session.isHost && !isOwn && kickButton(session, seat),
  );
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 * @param {...Child} more
 */
export function seatsPanel(session, until, ...more) {
  const list = el("ul", { class: "seats" });
  session.watch(() => {
    const { seats, host, options } = session.room;
    const states = seats.map((seat) => stateOf(session, seat));
    redraw(list, [seats, host, states, options.bots], () => [
      ...seats.map((seat) => seatRow(session, seat)),
      ...ghostRows(session),
    ]);
  }, until);
  return panel(t("players"), list, ...more);
}

/**
 * Lets the host remove somebody without waiting for the race to end.
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function seatsButton(session, until) {
  const open = () => {
    const list = el("ul", { class: "seats" });
    const closed = new AbortController();
    const content = (/** @type {() => void} */ close) => [list, button("close", t("close"), close)];
    openDialog(t("players"), content, until).addEventListener("close", () => closed.abort());
    session.watch(() => {
      const { seats } = session.room;
      redraw(list, seats, () => seats.map((seat) => seatRow(session, seat)));
    }, closed.signal);
  };
  return button("players", t("players"), open);
}

/** @param {Session} session */
export function leaveButton(session) {
  return button("leave", t("leave"), () => session.send("leave"), { class: "quiet" });
}
