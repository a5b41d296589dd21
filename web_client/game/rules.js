/** The rules, as far as the face-up cards decide them. The server checks every action again. */

/** @typedef {string | null} Face Null is a turned or dealt card that the server has yet to name. */
/** @typedef {{down: number, up: Face[]}} Column */
/** @typedef {{columns: Column[], stock: number, cleared: number}} Board */
/** @typedef {[from: number, to: number, count: number]} Move */
/** @typedef {Move | "deal" | "undo" | "hint"} Action */

export const RANKS = "A23456789TJQK";
export const SUITS = "SHDC";
export const FULL_RUN = RANKS.length;
export const COLUMNS = 10;
export const RUNS_TO_WIN = 8;

/** @type {Board} Every game's first board, before the server has named its cards. */
export const OPENING = {
  columns: [5, 5, 5, 5, 4, 4, 4, 4, 4, 4].map((down) => ({ down, up: [null] })),
  stock: 5,
  cleared: 0,
};

/**
 * @param {Face | undefined} card
 * @param {Face | undefined} onto
 */
export function fits(card, onto) {
  return !!card && !!onto && RANKS.indexOf(card[0]) + 1 === RANKS.indexOf(onto[0]);
}

/**
 * @param {Face | undefined} card
 * @param {Face | undefined} onto
 */
export function fitsInSuit(card, onto) {
  return fits(card, onto) && card?.[1] === onto?.[1];
}

/**
 * How many of the last cards descend by one in one suit.
 * @param {Face[]} cards
 * @param {typeof fits} [follows] Another rule for what may lie on what.
 */
export function runLength(cards, follows = fitsInSuit) {
  let length = cards.at(-1) ? 1 : 0;
  while (length > 0 && follows(cards.at(-length), cards.at(-length - 1))) {
    length += 1;
  }
  return length;
}

/** @param {Column} column */
export function heightOf(column) {
  return column.down + column.up.length;
}

/** @param {Board} board */
export function cardsOnTable(board) {
  return board.columns.reduce((sum, column) => sum + heightOf(column), 0);
}

/** @param {Board} board */
export function hiddenIn(board) {
  return board.columns.reduce((sum, column) => sum + column.down, 0);
}

/** @param {Board} board */
export function isFullyKnown(board) {
  return board.columns.every((column) => !column.up.includes(null));
}

/**
 * @param {Board} board
 * @param {Move} move
 * @returns {string | null} The reason that the server would give.
 */
export function moveRefusal(board, [from, to, count]) {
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

/** @param {Board} board */
export function dealRefusal(board) {
  if (board.stock === 0) {
    return "stock_empty";
  }
  if (board.columns.every((column) => column.up.length > 0)) {
    return null;
  }
  return cardsOnTable(board) < COLUMNS ? "cannot_fill" : "empty_column";
}

/**
 * The columns that the last `count` cards of a column may go to.
 * @param {Board} board
 * @param {number} from
 * @param {number} count
 */
export function targetsFor(board, from, count) {
  return [...board.columns.keys()].filter((to) => !moveRefusal(board, [from, to, count]));
}

/**
 * @param {Board} board
 * @returns {Move[]}
 */
export function legalMoves(board) {
  /** @type {Move[]} */
  const moves = [];
  for (const [from, column] of board.columns.entries()) {
    for (let count = runLength(column.up); count > 0; count -= 1) {
      for (const to of targetsFor(board, from, count)) {
        moves.push([from, to, count]);
      }
    }
  }
  return moves;
}

/**
 * @param {Column} column
 * @param {number} count
 * @returns {Column}
 */
export function without(column, count) {
  if (count < column.up.length || column.down === 0) {
    return { down: column.down, up: column.up.slice(0, -count) };
  }
  return { down: column.down - 1, up: [null] };
}

/**
 * @param {Board} board
 * @param {Move} move
 * @returns {Board}
 */
export function moved(board, [from, to, count]) {
  const columns = [...board.columns];
  const lifted = columns[from].up.slice(-count);
  const landed = { down: columns[to].down, up: [...columns[to].up, ...lifted] };
  const clears = runLength(landed.up) === FULL_RUN;
  columns[from] = without(columns[from], count);
  columns[to] = clears ? without(landed, FULL_RUN) : landed;
  return { columns, stock: board.stock, cleared: board.cleared + (clears ? 1 : 0) };
}

/**
 * @param {Board} board
 * @returns {Board}
 */
export function dealt(board) {
  const columns = board.columns.map(({ down, up }) => ({ down, up: [...up, null] }));
  return { columns, stock: board.stock - 1, cleared: board.cleared };
}

/**
 * @param {Column[]} columns
 * @param {Record<string, Column>} changes By index, as the server sends them.
 */
export function patched(columns, changes) {
  return columns.map((column, index) => changes[index] ?? column);
}
