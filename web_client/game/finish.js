/** The end of a game that only needs its runs joined. */

import {
  cardsOnTable,
  fitsInSuit,
  hiddenIn,
  isFullyKnown,
  legalMoves,
  moved,
  runLength,
} from "./rules.js";

/** @import {Board, Move} from "./rules.js" */

/** A count and not a time, so that a slow phone finds what a fast computer does. */
const MOST_BOARDS = 300;

/** @type {WeakMap<Board, Move[] | null>} */
const known = new WeakMap();

/**
 * The moves that make a longer run in suit. Whole runs come first, as they waste no move.
 * @param {Board} board
 */
function joins(board) {
  /** @param {Move} move */
  const leftBehind = ([from, , count]) => runLength(board.columns[from].up) - count;
  const lengthening = legalMoves(board).filter((move) => {
    const [from, to, count] = move;
    const onto = board.columns[to].up;
    const inSuit = fitsInSuit(board.columns[from].up.at(-count), onto.at(-1));
    return inSuit && runLength(onto) > leftBehind(move);
  });
  return lengthening.sort((a, b) => leftBehind(a) - leftBehind(b));
}

/**
 * @param {Board} board
 * @param {Set<string>} seen
 * @returns {Move[] | null}
 */
function search(board, seen) {
  if (cardsOnTable(board) === 0) {
    return [];
  }
  const key = board.columns.map(({ up }) => up.join("")).join();
  if (seen.has(key) || seen.size >= MOST_BOARDS) {
    return null;
  }
  seen.add(key);
  for (const move of joins(board)) {
    const rest = search(moved(board, move), seen);
    if (rest) {
      return [move, ...rest];
    }
  }
  return null;
}

/**
 * The moves that win, if every card is face up and joining runs is all that it takes.
 * @param {Board} board
 */
export function finishingMoves(board) {
  const isOpen = board.stock === 0 && hiddenIn(board) === 0 && isFullyKnown(board);
  if (isOpen && cardsOnTable(board) > 0 && !known.has(board)) {
    known.set(board, search(board, new Set()));
  }
  return known.get(board) ?? null;
}
