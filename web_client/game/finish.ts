/** The end of a game that only needs its runs joined. */

import {
  type Board,
  cardsOnTable,
  fitsInSuit,
  hiddenIn,
  isFullyKnown,
  legalMoves,
  type Move,
  moved,
  runLength,
} from "./rules.ts";

/** A count and not a time, so that a slow phone finds what a fast computer does. */
const MOST_BOARDS = 300;

const known = new WeakMap<Board, Move[] | null>();

/** The moves that make a longer run in suit. Whole runs come first, as they waste no move. */
function joins(board: Board) {
  const leftBehind = ([from, , count]: Move) => runLength(board.columns[from].up) - count;
  const lengthening = legalMoves(board).filter((move) => {
    const [from, to, count] = move;
    const onto = board.columns[to].up;
    const inSuit = fitsInSuit(board.columns[from].up.at(-count), onto.at(-1));
    return inSuit && runLength(onto) > leftBehind(move);
  });
  return lengthening.sort((a, b) => leftBehind(a) - leftBehind(b));
}

function search(board: Board, seen: Set<string>): Move[] | null {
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

/** The moves that win, if every card is face up and joining runs is all that it takes. */
export function finishingMoves(board: Board) {
  const isOpen = board.stock === 0 && hiddenIn(board) === 0 && isFullyKnown(board);
  if (isOpen && cardsOnTable(board) > 0 && !known.has(board)) {
    known.set(board, search(board, new Set()));
  }
  return known.get(board) ?? null;
}
