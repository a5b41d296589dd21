/** The table as the race left it, for the results to come up over. */

import { BoardView } from "../../board/board-view.js";
import { cardPicture } from "../../board/card-picture.js";
import { el } from "../../dom.js";

/** @import {Session} from "../../net/session.js" */

/**
 * The kings of the cleared runs, which fan out.
 * @param {string} runs
 */
export function trophy(runs) {
  const kings = [...runs].map((suit) => `K${suit}`).join(" ");
  return el("div", { class: "trophy" }, cardPicture(kings, "fan"));
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function lastTable({ play, own }, until) {
  const table = el("div", { class: "last-table", "aria-hidden": "true" });
  if (play && own?.status === "won") {
    table.append(trophy(play.runs));
  } else if (play) {
    const view = new BoardView({}, until);
    view.show(play.board, false);
    table.append(view.element);
  }
  return table;
}
