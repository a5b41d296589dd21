/** Plays recorded actions on a deck that is known. */

import {
  type Action,
  type Board,
  COLUMNS,
  FULL_RUN,
  moved,
  OPENING,
  runLength,
  without,
} from "./rules.ts";

/** A face-down card never moves, so its place in its column gives its place in the deck. */
function withTurnedCards(board: Board, deck: string[]): Board {
  const columns = board.columns.map((column, index) =>
    column.up[0] === null
      ? { down: column.down, up: [deck[column.down * COLUMNS + index]] }
      : column,
  );
  return { ...board, columns };
}

function dealtFrom(board: Board, deck: string[]): Board {
  const row = deck.slice(-board.stock * COLUMNS);
  let { cleared } = board;
  const columns = board.columns.map(({ down, up }, index) => {
    const column = { down, up: [...up, row[index]] };
    if (runLength(column.up) < FULL_RUN) {
      return column;
    }
    cleared += 1;
    return without(column, FULL_RUN);
  });
  return { columns, stock: board.stock - 1, cleared };
}

/** The opening board, and the board after each action. */
export function boardsOf(deck: string[], actions: Action[]) {
  const way = [withTurnedCards(OPENING, deck)];
  const boards = [...way];
  for (const action of actions) {
    const board = way[way.length - 1];
    if (action === "undo") {
      way.pop();
    } else if (action !== "hint") {
      const next = action === "deal" ? dealtFrom(board, deck) : moved(board, action);
      way.push(withTurnedCards(next, deck));
    }
    boards.push(way[way.length - 1]);
  }
  return boards;
}
