/** Who is in the room, and what can be done about a seat. */

import { button, el, redraw } from "../../dom.js";
import { nameElement, nameText } from "../../text/format.js";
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
function stateOf({ room, standings }, seat) {
  if (room.leavers.includes(seat)) {
    return "left";
  }
  const standing = standings.find((each) => each.player === seat.player);
  if (!standing) {
    const absent = seat.plays ? "next_race" : "not_playing";
    return seat.online === false ? "offline" : absent;
  }
  const away = standing.status === "ready" ? "ready_offline" : "offline";
  return standing.online ? standing.status : away;
}

/** @param {Session} session */
function isRacing({ own, room }) {
  return own?.status === "playing" || (own !== undefined && room.phase === "countdown");
}

/**
 * @param {Session} session
 * @param {Seat} seat
 */
function hideButton(session, { player, name_hidden }) {
  const toggle = () => session.send("hide_name", { player, hidden: !name_hidden });
  const label = t(name_hidden ? "name.show" : "name.hide");
  return button("hide-name", label, toggle, { class: "link" });
}

/**
 * @param {Session} session
 * @param {Seat} seat
 * @param {boolean} [offersHiding]
 */
function seatRow(session, seat, offersHiding = seat.name_hidden) {
  const isOwn = seat.player === session.you?.player;
  const state = stateOf(session, seat);
  const isModerated = session.isHost && !isOwn;
  const rename = () => askForName(seat.name);
  const hasPoints = session.room.last_race !== null && seat.plays;
  const who = el(
    "span",
    { class: "who" },
    nameElement(seat),
    seat.player === session.room.host && el("span", { class: "tag" }, t("host")),
    isOwn && button("rename", t("name.rename"), rename, { class: "link" }),
    isModerated && offersHiding && hideButton(session, seat),
    hasPoints && el("span", { class: "tag" }, t("points", { count: seat.points })),
  );
  return el(
    "li",
    { class: "seat", "data-player": seat.player, "data-state": state },
    who,
    el("span", { class: "state" }, t(`status.${state}`)),
    isModerated && state !== "left" && !isRacing(session) && kickButton(session, seat),
  );
}

/**
 * The host's switch for what spectators see. The others are told while it is on.
 * @param {Session} session
 * @param {AbortSignal} until
 */
function cardsSwitch(session, until) {
  const holder = el("div", { class: "cards-switch" });
  /** @param {boolean} shows */
  const choose = (shows) =>
    session.send("options", { options: { watch: shows ? "cards" : "standings" } });
  session.watch(() => {
    const { isHost, room, refusals } = session;
    const shows = room.options.watch === "cards";
    redraw(holder, [isHost, shows, refusals], () => [
      isHost && checkbox("show-cards", t("option.watch"), shows, choose),
      shows && el("p", { class: "aside" }, t("rule.watch.cards")),
    ]);
  }, until);
  return holder;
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
  return panel(t("players"), readiness, cardsSwitch(session, until), el("div", {}, list, ownPart));
}

/**
 * Lets the host hide a name or remove somebody, during a race and after it.
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function openSeats(session, until) {
  const list = el("ul", { class: "seats" });
  const note = el("p", { class: "aside" }, t("name.hide.text"));
  const closed = new AbortController();
  const dialog = openDialog(
    t("players"),
    (close) => [list, note, button("close", t("close"), close, { autofocus: true })],
    until,
  );
  dialog.addEventListener("close", () => closed.abort());
  session.watch(() => {
    const seats = [...session.room.seats, ...session.room.leavers];
    const facts = [seats, seats.map((seat) => stateOf(session, seat)), session.isHost];
    note.hidden = !isRacing(session);
    redraw(list, facts, () => seats.map((seat) => seatRow(session, seat, true)));
  }, closed.signal);
}

/**
 * Calls now, and whenever a name may have been taken out of the room's past races.
 * @param {Session} session
 * @param {() => void} listener
 * @param {AbortSignal} until
 */
export function onModeration(session, listener, until) {
  /** @type {Seat[] | null} */
  let before = null;
  session.watch(() => {
    const seats = [...session.room.seats, ...session.room.leavers];
    const isAsBefore = before?.every((old) =>
      seats.some((seat) => seat.player === old.player && nameText(seat) === nameText(old)),
    );
    before = seats;
    if (!isAsBefore) {
      listener();
    }
  }, until);
}

/** @param {Session} session */
export function leaveButton(session) {
  return button("leave", t("leave"), () => session.send("leave"), { class: "quiet" });
}
