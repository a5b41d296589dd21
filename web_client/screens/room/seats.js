/** Who is in the room, and what can be done about a seat. */

import { button, el, icon, redraw } from "../../dom.js";
import { signIn } from "../../net/identity.js";
import { confirmFirst, openDialog } from "../../parts/dialog.js";
import { field, nameInput } from "../../parts/fields.js";
import { panel } from "../../parts/page.js";
import { attempt } from "../../parts/toast.js";
import { nameElement, nameText } from "../../text/format.js";
import { t } from "../../text/text.js";

/** @import {Child} from "../../dom.js" */
/** @import {Seat} from "../../net/messages.js" */
/** @import {Session} from "../../net/session.js" */

/** @param {string} current */
function askForName(current) {
  openDialog(t("name.change"), (close) => {
    const name = nameInput(current);
    const problem = el("p", { class: "problem", role: "alert" });
    const save = attempt(
      () => signIn(name.value).then(close),
      (text) => problem.replaceChildren(text),
    );
    const buttons = el(
      "div",
      { class: "row end" },
      button("cancel", t("cancel"), close),
      el("button", { class: "primary", "data-action": "save" }, t("save")),
    );
    const fields = [field(t("name.yours"), name), problem, buttons];
    return [el("form", { class: "stack", onsubmit: save }, ...fields)];
  });
}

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
  return el(
    "li",
    { class: "seat", "data-player": seat.player, "data-state": state },
    nameElement(seat, session.room.seats),
    seat.player === session.room.host && el("span", { class: "tag" }, t("host")),
    isOwn && button("rename", t("name.rename"), rename, { class: "link" }),
    session.room.last_race !== null &&
      el("span", { class: "tag" }, t("points", { count: seat.points })),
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
    const { seats, host } = session.room;
    const states = seats.map((seat) => stateOf(session, seat));
    redraw(list, [seats, host, states], () => seats.map((seat) => seatRow(session, seat)));
  }, until);
  return panel(t("players"), list, ...more);
}

/** @param {Session} session */
export function leaveButton(session) {
  return button("leave", t("leave"), () => session.send("leave"), { class: "quiet" });
}
