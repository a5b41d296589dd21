import { button, setText } from "../../dom.js";
import { t } from "../../text/text.js";
import { attempt } from "../../ui/toast.js";
import { enterRoom } from "../go-to.js";

/** @import {Session} from "../../net/session.js" */

/**
 * Shown to a spectator whenever the room has a seat that they may take.
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function joinButton(session, until) {
  const takeSeat = attempt(() => {
    const { id, invite } = session.room;
    return enterRoom("join", invite ? { invite } : { room: id });
  });
  const join = button("join", [], takeSeat, { class: "primary" });
  session.watch(() => {
    const { options, invite, locked, seats, phase } = session.room;
    const hasRoom = seats.filter((seat) => seat.plays).length < options.seats;
    join.hidden = !!session.you || locked || !hasRoom || !(options.listed || invite);
    setText(join, t(phase === "lobby" ? "lobby.join" : "lobby.join_next"));
  }, until);
  return join;
}
