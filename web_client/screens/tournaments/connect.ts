import { openFeed, type TournamentSocket } from "../../net/tournament-feed.ts";
import { showNotice, showShutOut } from "../notice.ts";

export function showEnding({ status, trouble }: TournamentSocket) {
  if (status === "unauthorized") {
    showShutOut();
  } else {
    showNotice(trouble === "fault" ? "fault" : status);
  }
}

/** Until the tournament answers, the page says why it is waiting. */
export function connect(id: string) {
  return openFeed(id, showEnding);
}
