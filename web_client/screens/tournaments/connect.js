import { openFeed } from "../../net/tournament-feed.js";
import { showNotice, showShutOut } from "../notice.js";

/** @import {TournamentSocket} from "../../net/tournament-feed.js" */

/** @param {TournamentSocket} socket */
export function showEnding({ status, trouble }) {
  if (status === "unauthorized") {
    showShutOut();
  } else {
    showNotice(trouble === "fault" ? "fault" : status);
  }
}

/**
 * Until the tournament answers, the page says why it is waiting.
 * @param {string} id
 */
export function connect(id) {
  return openFeed(id, showEnding);
}
