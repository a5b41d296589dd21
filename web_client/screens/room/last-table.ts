/** The table as the race left it, for the results to come up over. */

import { BoardView } from "../../board/board-view.ts";
import { cardPicture } from "../../board/card-picture.ts";
import { el } from "../../dom.ts";
import type { Session } from "../../net/session.ts";

/** The kings of the cleared runs, which fan out. */
export function trophy(runs: string) {
  const kings = [...runs].map((suit) => `K${suit}`).join(" ");
  return el("div", { class: "trophy" }, cardPicture(kings, "fan"));
}

export function lastTable({ play, own }: Session, until: AbortSignal) {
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
