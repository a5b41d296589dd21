/** Who is in the room, and what can be done about a seat. */

import { button, el, redraw } from "../../dom.js";
import { nameElement } from "../../text/format.js";
import { t } from "../../text/text.js";
import { openDialog } from "../../ui/dialog.js";
import { checkbox } from "../../ui/fields.js";
import { panel } from "../../ui/page.js";
import { askForName } from "../accounts/name-dialog.js";
import { ghostRows } from "./bots.js";
import { kickButton } from "./kick.js";

/** @import {Child} from "../../dom.js" */
/** @import {Seat} from "../../net/messages.js" */
/** @import {Session} from "../../net/session.js" */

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
 * @param {() => void} [removed]
 */
function seatRow(session, seat, removed) {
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
    session.isHost && !isOwn && kickButton(session, seat, removed),
  );
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 * @param {Child} readiness Above the seats, so that no newcomer pushes its button away.
 */
export function seatsPanel(session, until, readiness) {
  const list = el("ul", { class: "seats" });
  const ownPart = el("div");
  const setPlays = (/** @type {boolean} */ plays) => session.send("host_plays", { plays });
  session.watch(() => {
    const { seats, host, options } = session.room;
    const states = seats.map((seat) => stateOf(session, seat));
    redraw(list, [seats, host, states, options.bots], () => [
      ...seats.map((seat) => seatRow(session, seat)),
      ...ghostRows(session),
    ]);
    const plays = session.own !== undefined;
    ownPart.hidden = !session.isHost;
    redraw(ownPart, [plays, session.refusals], () => [
      checkbox("host-plays", t("option.host_plays"), plays, setPlays),
    ]);
  }, until);
  return panel(t("players"), readiness, el("div", {}, list, ownPart));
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
    const close = () => dialog.close();
    const dialog = openDialog(
      t("players"),
      () => [list, button("close", t("close"), close)],
      until,
    );
    dialog.addEventListener("close", () => closed.abort());
    session.watch(() => {
      const { seats } = session.room;
      redraw(list, seats, () => seats.map((seat) => seatRow(session, seat, close)));
    }, closed.signal);
  };
  return button("players", t("players"), open);
}

/** @param {Session} session */
export function leaveButton(session) {
  return button("leave", t("leave"), () => session.send("leave"), { class: "quiet" });
}
