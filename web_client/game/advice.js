/** Advice that the page works out by itself, so it uses up none of the player's hints. */

import {
  COLUMNS,
  cardsOnTable,
  FULL_RUN,
  fits,
  fitsInSuit,
  heightOf,
  isFullyKnown,
  legalMoves,
  runLength,
  targetsFor,
} from "./rules.js";

/** @import {Board, Move} from "./rules.js" */

/**
 * @param {Board} board
 * @param {Move} move
 */
function runAfter(board, [from, to, count]) {
  const onto = board.columns[to].up;
  const joins = fitsInSuit(board.columns[from].up.at(-count), onto.at(-1));
  return count + (joins ? runLength(onto) : 0);
}

/**
 * The move that makes the longest run in its suit, or else goes on another suit, or into a gap.
 * @param {Board} board
 * @param {Move[]} moves
 * @returns {Move | null}
 */
export function bestOf(board, moves) {
  /** @param {Move} move */
  const worth = (move) => {
    const [, to, count] = move;
    const run = runAfter(board, move);
    if (board.columns[to].up.length === 0) {
      return 0;
    }
    return run > count ? FULL_RUN + run : run;
  };
  const changing = moves.filter(
    (move) => worth(move) > 0 || move[2] < heightOf(board.columns[move[0]]),
  );
  return changing.sort((a, b) => worth(b) - worth(a)).at(0) ?? null;
}

/**
 * Where a tapped card goes.
 * @param {Board} board
 * @param {number} from
 * @param {number} count
 */
export function bestMove(board, from, count) {
  const targets = targetsFor(board, from, count);
  return bestOf(
    board,
    targets.map((to) => [from, to, count]),
  );
}

/**
 * Whether a move makes progress. Once the stock is empty, this agrees with the server's hints.
 * @param {Board} board
 * @param {Move} move
 */
function isUseful(board, move) {
  const [from, to, count] = move;
  const source = board.columns[from];
  const run = runLength(source.up);
  const joined = runAfter(board, move);
  if (joined === FULL_RUN) {
    return board.stock === 0;
  }
  if (count < run) {
    return joined > run;
  }
  if (count === heightOf(source)) {
    return board.columns[to].up.length > 0;
  }
  return joined > count || !fits(source.up.at(-count), source.up.at(-count - 1));
}

/** @param {Board} board */
function hasUsefulMove(board) {
  return legalMoves(board).some((move) => isUseful(board, move));
}

/**
 * Why the player is stuck, or null if they aren't. Stuck is not lost: undoing may still win.
 * @param {Board} board
 * @returns {"no_deal" | "no_useful_move" | null}
 */
export function impasse(board) {
  const cards = cardsOnTable(board);
  if (!isFullyKnown(board)) {
    return null;
  }
  if (board.stock > 0) {
    return cards < COLUMNS ? "no_deal" : null;
  }
  return cards === 0 || hasUsefulMove(board) ? null : "no_useful_move";
}

/**
 * Whether the server would have a hint to give.
 * @param {Board} board
 */
export function hasHint(board) {
  return (board.stock > 0 && cardsOnTable(board) >= COLUMNS) || hasUsefulMove(board);
}

/**
 * What a hinted move is good for.
 * @param {Board} board
 * @param {Move} move
 * @returns {"clears" | "turns" | "joins" | "empties" | "uncovers" | "fills"}
 */
export function purposeOf(board, move) {
  const [from, , count] = move;
  const source = board.columns[from];
  const joined = runAfter(board, move);
  if (joined === FULL_RUN) {
    return "clears";
  }
  if (count === source.up.length && source.down > 0) {
    return "turns";
  }
  if (joined > count) {
    return "joins";
  }
  if (count === heightOf(source)) {
    return "empties";
  }
  return fits(source.up.at(-count), source.up.at(-count - 1)) ? "fills" : "uncovers";
}
