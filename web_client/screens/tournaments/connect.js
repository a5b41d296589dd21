import { openFeed } from "../../net/tournament-feed.js";
import { showNotice } from "../notice.js";

/** @import {TournamentSocket} from "../../net/tournament-feed.js" */

/** @param {TournamentSocket} socket */
export function showEnding({ status, trouble }) {
  // A page sends no token that could be wrong, so "unauthorized" is a ban.
  const kind = status === "unauthorized" ? "banned" : status;
  showNotice(trouble === "fault" ? "fault" : kind);
}

/**
 * Until the tournament answers, the page says why it is waiting.
 * @param {string} id
 */
export function connect(id) {
  return openFeed(id, showEnding);
}
