/** The rules, as far as the face-up cards decide them. The server checks every action again. */

/** Null is a turned or dealt card that the server has yet to name. */
export type Face = string | null;
export type Column = { down: number; up: Face[] };
export type Board = { columns: Column[]; stock: number; cleared: number };
export type Move = [from: number, to: number, count: number];
export type Action = Move | "deal" | "undo" | "hint";

export const RANKS = "A23456789TJQK";
export const SUITS = "SHDC";
export const FULL_RUN = RANKS.length;
export const COLUMNS = 10;
export const RUNS_TO_WIN = 8;

/** Every game's first board, before the server has named its cards. */
export const OPENING: Board = {
  columns: [5, 5, 5, 5, 4, 4, 4, 4, 4, 4].map((down) => ({ down, up: [null] })),
  stock: 5,
  cleared: 0,
};

export function fits(card: Face | undefined, onto: Face | undefined) {
  return !!card && !!onto && RANKS.indexOf(card[0]) + 1 === RANKS.indexOf(onto[0]);
}

export function fitsInSuit(card: Face | undefined, onto: Face | undefined) {
  return fits(card, onto) && card?.[1] === onto?.[1];
}

/**
 * How many of the last cards descend by one in one suit.
 * @param follows Another rule for what may lie on what.
 */
export function runLength(cards: Face[], follows: typeof fits = fitsInSuit) {
  let length = cards.at(-1) ? 1 : 0;
  while (length > 0 && follows(cards.at(-length), cards.at(-length - 1))) {
    length += 1;
  }
  return length;
}

export function heightOf(column: Column) {
  return column.down + column.up.length;
}

export function cardsOnTable(board: Board) {
  return board.columns.reduce((sum, column) => sum + heightOf(column), 0);
}

export function hiddenIn(board: Board) {
  return board.columns.reduce((sum, column) => sum + column.down, 0);
}

export function isFullyKnown(board: Board) {
  return board.columns.every((column) => !column.up.includes(null));
}

/** @returns The reason that the server would give. */
export function moveRefusal(board: Board, [from, to, count]: Move): string | null {
  const cards = board.columns[from].up;
  const onto = board.columns[to].up;
  if (from === to) {
    return "same_column";
  }
  if (count < 1 || count > cards.length) {
    return "too_few_cards";
  }
  if (cards.at(-1) === null || onto.at(-1) === null) {
    return "card_on_its_way";
  }
  if (count > runLength(cards)) {
    return "not_a_run";
  }
  return onto.length === 0 || fits(cards.at(-count), onto.at(-1)) ? null : "wrong_rank";
}

export function dealRefusal(board: Board) {
  if (board.stock === 0) {
    return "stock_empty";
  }
  if (board.columns.every((column) => column.up.length > 0)) {
    return null;
  }
  return cardsOnTable(board) < COLUMNS ? "cannot_fill" : "empty_column";
}

/** The columns that the last `count` cards of a column may go to. */
export function targetsFor(board: Board, from: number, count: number) {
  return [...board.columns.keys()].filter((to) => !moveRefusal(board, [from, to, count]));
}

export function legalMoves(board: Board): Move[] {
  const moves: Move[] = [];
  for (const [from, column] of board.columns.entries()) {
    for (let count = runLength(column.up); count > 0; count -= 1) {
      for (const to of targetsFor(board, from, count)) {
        moves.push([from, to, count]);
      }
    }
  }
  return moves;
}

export function without(column: Column, count: number): Column {
  if (count < column.up.length || column.down === 0) {
    return { down: column.down, up: column.up.slice(0, -count) };
  }
  return { down: column.down - 1, up: [null] };
}

export function moved(board: Board, [from, to, count]: Move): Board {
  const columns = [...board.columns];
  const lifted = columns[from].up.slice(-count);
  const landed = { down: columns[to].down, up: [...columns[to].up, ...lifted] };
  const clears = runLength(landed.up) === FULL_RUN;
  columns[from] = without(columns[from], count);
  columns[to] = clears ? without(landed, FULL_RUN) : landed;
  return { columns, stock: board.stock, cleared: board.cleared + (clears ? 1 : 0) };
}

export function dealt(board: Board): Board {
  const columns = board.columns.map(({ down, up }) => ({ down, up: [...up, null] }));
  return { columns, stock: board.stock - 1, cleared: board.cleared };
}

/** @param changes By index, as the server sends them. */
export function patched(columns: Column[], changes: Record<string, Column>) {
  return columns.map((column, index) => changes[index] ?? column);
}
