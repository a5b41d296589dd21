/** A board together with its undo history. */

import {
  type Action,
  type Board,
  dealRefusal,
  dealt,
  hiddenIn,
  moved,
  moveRefusal,
} from "./rules.ts";

export type Position = {
  /** Null until the ack, after an undo to a board this page never saw. */
  board: Board | null;
  /** A letter for each possible undo: m(ove), t(urned a card) or d(eal). */
  steps: string;
  before: Position | null;
  /** Where the last undo came from. Going there again needs no card from the server. */
  undone?: Position;
};

export function refusalAt(
  { board, steps }: Position,
  action: Action,
  undoRule: string,
): string | null {
  if (action === "hint") {
    return null;
  }
  if (action !== "undo") {
    if (!board) {
      return "undo_on_its_way";
    }
    return action === "deal" ? dealRefusal(board) : moveRefusal(board, action);
  }
  if (undoRule === "off") {
    return "undo_off";
  }
  if (steps === "") {
    return "nothing_to_undo";
  }
  return undoRule === "no_peek" && !steps.endsWith("m") ? "undo_would_peek" : null;
}

/** @param told The board after it, if the server has said; else it is foreseen. */
export function after(position: Position, action: Action, told?: Board): Position {
  const { board, steps, before, undone } = position;
  if (action === "undo") {
    const earlier = told ?? before?.board ?? null;
    const rest = { steps: steps.slice(0, -1), before: before?.before ?? null };
    return { board: earlier, ...rest, undone: position };
  }
  if (action === "hint" || !board) {
    return position;
  }
  const foreseen = action === "deal" ? dealt(board) : moved(board, action);
  const again = undone?.board && cameTrue(foreseen, undone.board) ? undone : undefined;
  const next = told ?? again?.board ?? foreseen;
  const step = action === "deal" ? "d" : hiddenIn(next) < hiddenIn(board) ? "t" : "m";
  return { board: next, steps: steps + step, before: position, undone: again?.undone };
}

/** Whether the server's board is the one foreseen, with its unknown cards filled in. */
export function cameTrue(foreseen: Board, told: Board) {
  return foreseen.columns.every(({ down, up }, index) => {
    const column = told.columns[index];
    const sameShape = down === column.down && up.length === column.up.length;
    return sameShape && up.every((card, at) => card === null || card === column.up[at]);
  });
}
