import { button, setText } from "../../dom.ts";
import type { Session } from "../../net/session.ts";
import { t } from "../../text/text.ts";
import { attempt } from "../../ui/toast.ts";
import { enterRoom } from "../go-to.ts";

/** Shown to a spectator whenever the room has a seat that they may take. */
export function joinButton(session: Session, until: AbortSignal) {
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
