/** Moves a descending pile of mixed suits run by run, by way of gaps and free cards. */

import { FULL_RUN, fits, fitsInSuit, moveRefusal, runLength } from "./rules.js";

/** @import {Board, Face, Move} from "./rules.js" */

/**
 * How many of the last cards descend by one, whatever their suits.
 * @param {Face[]} cards
 */
export function pileLength(cards) {
  let length = cards.at(-1) ? 1 : 0;
  while (length > 0 && fits(cards.at(-length), cards.at(-length - 1))) {
    length += 1;
  }
  return length;
}

/**
 * @param {Face[]} pile
 * @returns {Face[][]} The lowest-lying first.
 */
function runsOf(pile) {
  const runs = [];
  for (let rest = pile; rest.length > 0; rest = rest.slice(0, -runLength(rest))) {
    runs.unshift(rest.slice(-runLength(rest)));
  }
  return runs;
}

/** A breadth-first search. A state gives the column of each run; no other card moves. */
class Relocation {
  #runs;
  /** Each column's face-up cards, without the pile. */
  #bases;
  #from;
  #to;

  /**
   * @param {Board} board
   * @param {Move} move
   */
  constructor(board, [from, to, count]) {
    this.#runs = runsOf(board.columns[from].up.slice(-count));
    this.#bases = board.columns.map(({ up }, index) => (index === from ? up.slice(0, -count) : up));
    this.#from = from;
    this.#to = to;
  }

  /** @returns {Move[] | null} */
  shortest() {
    const queue = [{ places: this.#runs.map(() => this.#from), moves: /** @type {Move[]} */ ([]) }];
    const seen = new Set([this.#key(queue[0].places)]);
    for (const { places, moves } of queue) {
      if (places.every((place) => place === this.#to)) {
        return moves;
      }
      for (const [run, target] of this.#steps(places)) {
        const next = places.map((place, index) => (index === run ? target : place));
        const key = this.#key(next);
        if (!seen.has(key)) {
          seen.add(key);
          queue.push({
            places: next,
            moves: [...moves, [places[run], target, this.#runs[run].length]],
          });
        }
      }
    }
    return null;
  }

  /**
   * @param {number[]} places
   * @returns {Generator<[run: number, target: number]>}
   */
  *#steps(places) {
    const open = [...this.#bases.keys()].filter((column) => !places.includes(column));
    for (const [run, place] of places.entries()) {
      if (places[run + 1] === place) {
        continue;
      }
      if (run === 0) {
        if (open.includes(this.#to)) {
          yield [run, this.#to];
        }
        continue;
      }
      if (places[run - 1] !== place) {
        yield [run, places[run - 1]];
      }
      const parking = this.#parkingFor(this.#runs[run], open);
      if (parking !== undefined) {
        yield [run, parking];
      }
    }
  }

  /**
   * A free card, as it leaves the gaps for others; or else a gap, and the pile's own target last.
   * @param {Face[]} run
   * @param {number[]} open
   */
  #parkingFor(run, open) {
    const card = open.find((column) => {
      const base = this.#bases[column];
      const clears = fitsInSuit(run[0], base.at(-1)) && runLength(base) + run.length === FULL_RUN;
      return fits(run[0], base.at(-1)) && !clears;
    });
    const gaps = open.filter((column) => this.#bases[column].length === 0);
    return card ?? gaps.find((gap) => gap !== this.#to) ?? gaps.at(0);
  }

  /**
   * One gap is as good as another, so states that differ only in that share a key.
   * @param {number[]} places
   */
  #key(places) {
    const names = places.map((place, run) => {
      if (place === places[run - 1]) {
        return "+";
      }
      return run > 0 && place !== this.#to && this.#bases[place].length === 0 ? "_" : place;
    });
    return names.join("");
  }
}

/**
 * The fewest moves that take these cards there, or the reason why they can't go.
 * @param {Board} board
 * @param {Move} move
 * @returns {Move[] | string}
 */
export function movesFor(board, move) {
  const [from, to, count] = move;
  const { down, up } = board.columns[from];
  const refusal = moveRefusal(board, move);
  if (refusal !== "not_a_run" || count > pileLength(up)) {
    return refusal ?? [move];
  }
  const onto = board.columns[to].up;
  if (onto.length > 0 && !fits(up.at(-count), onto.at(-1))) {
    return "wrong_rank";
  }
  if (count === up.length && down > 0) {
    return "pile_turns_card";
  }
  return new Relocation(board, move).shortest() ?? "pile_lacks_room";
}

/**
 * The columns that the last `count` cards of a column can reach, in one move or several.
 * @param {Board} board
 * @param {number} from
 * @param {number} count
 */
export function reachableBy(board, from, count) {
  /** @param {number} to */
  const reaches = (to) => Array.isArray(movesFor(board, [from, to, count]));
  const firstGap = board.columns.findIndex(({ up }) => up.length === 0);
  const reachesGaps = firstGap >= 0 && reaches(firstGap);
  return [...board.columns.keys()].filter((to) =>
    board.columns[to].up.length === 0 ? reachesGaps : reaches(to),
  );
}
