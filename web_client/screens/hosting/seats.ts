/** Who is in the room, and what can be done about a seat. */

import { button, type Child, el, redraw } from "../../dom.ts";
import type { Seat } from "../../net/messages.ts";
import type { Session } from "../../net/session.ts";
import { nameElement, nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { openDialog } from "../../ui/dialog.ts";
import { checkbox } from "../../ui/fields.ts";
import { panel } from "../../ui/page.ts";
import { askForName } from "../accounts/name-dialog.ts";
import { ghostRows } from "./bots.ts";
import { kickButton } from "./kick.ts";

function stateOf({ room, standings }: Session, seat: Seat) {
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

function isRacing({ own, room }: Session) {
  return own?.status === "playing" || (own !== undefined && room.phase === "countdown");
}

function hideButton(session: Session, { player, name_hidden }: Seat) {
  const toggle = () => session.send("hide_name", { player, hidden: !name_hidden });
  const label = t(name_hidden ? "name.show" : "name.hide");
  return button("hide-name", label, toggle, { class: "link" });
}

function seatRow(session: Session, seat: Seat, offersHiding: boolean = seat.name_hidden) {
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

/** The host's switch for what spectators see. The others are told while it is on. */
function cardsSwitch(session: Session, until: AbortSignal) {
  const holder = el("div", { class: "cards-switch" });
  const choose = (shows: boolean) =>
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

/** @param readiness Above the seats, so that no newcomer pushes its button away. */
export function seatsPanel(session: Session, until: AbortSignal, readiness: Child) {
  const list = el("ul", { class: "seats" });
  const ownPart = el("div");
  const setPlays = (plays: boolean) => session.send("host_plays", { plays });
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

/** Lets the host hide a name or remove somebody, during a race and after it. */
export function openSeats(session: Session, until: AbortSignal) {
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

/** Calls now, and whenever a name may have been taken out of the room's past races. */
export function onModeration(session: Session, listener: () => void, until: AbortSignal) {
  let before: Seat[] | null = null;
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

export function leaveButton(session: Session) {
  return button("leave", t("leave"), () => session.send("leave"), { class: "quiet" });
}
