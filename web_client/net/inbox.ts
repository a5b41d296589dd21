/** The socket on which the server tells a player of their games. */

import type { Inbox, InboxMessage } from "./messages.ts";
import { LiveSocket } from "./socket.ts";

/** Nothing here is as urgent as a move, so it spares a phone's radio. */
const QUIET_MS = 25_000;

/** Calls with the player's games, first and after each change. For a stranger it never does. */
export function followInbox(listener: (inbox: Inbox) => void) {
  const socket = new LiveSocket<InboxMessage>("me", false, QUIET_MS);
  socket.heard.listen((message) => message.type === "inbox" && listener(message));
  socket.open();
}
