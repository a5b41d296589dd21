/** Moves a descending pile of mixed suits run by run, by way of gaps and free cards. */

import {
  type Board,
  type Face,
  FULL_RUN,
  fits,
  type Move,
  moveRefusal,
  runLength,
} from "./rules.ts";

/** Keeps the start of a drag quick. */
const MOST_STATES = 3000;

/** How many of the last cards descend by one, whatever their suits. */
export function pileLength(cards: Face[]) {
  return runLength(cards, fits);
}

/**
 * An A* search. A state gives the column of each card of the pile; no other card moves.
 * Runs are split too, since the part that finds a free card can then carry others.
 */
class Relocation {
  #pile;
  /** Each column's face-up cards, without the pile. */
  #bases;
  #from;
  #to;

  constructor(board: Board, [from, to, count]: Move) {
    this.#pile = board.columns[from].up.slice(-count);
    this.#bases = board.columns.map(({ up }, index) => (index === from ? up.slice(0, -count) : up));
    this.#from = from;
    this.#to = to;
  }

  shortest(): Move[] | "pile_lacks_room" | "pile_too_involved" {
    /** By the least length of a plan through them. */
    const queues: { places: number[]; moves: Move[] }[][] = [
      [{ places: this.#pile.map(() => this.#from), moves: [] }],
    ];
    const fewestTo = new Map<string, number>();
    for (const queue of queues) {
      for (let state = queue?.pop(); state; state = queue.pop()) {
        const { places, moves } = state;
        if (this.#leastLeft(places) === 0) {
          return moves;
        }
        if (fewestTo.size > MOST_STATES) {
          return "pile_too_involved";
        }
        for (const { first, count, target } of this.#steps(places)) {
          const next = [...places].fill(target, first, first + count);
          const key = this.#key(next);
          const left = this.#leastLeft(next);
          const isNew = moves.length + 1 < (fewestTo.get(key) ?? Number.POSITIVE_INFINITY);
          if (isNew && (left === 0 || !this.#clearsRun(next, target))) {
            const length = moves.length + 1 + left;
            fewestTo.set(key, moves.length + 1);
            queues[length] ??= [];
            queues[length].push({
              places: next,
              moves: [...moves, [places[first], target, count]],
            });
          }
        }
      }
    }
    return "pile_lacks_room";
  }

  /** No plan is shorter: a card that lies apart must be joined, and one on another suit lifted first. */
  #leastLeft(places: number[]) {
    const arrived = places.findIndex((place) => place !== this.#to);
    let least = 0;
    for (let index = arrived; index >= 0 && index < places.length; index += 1) {
      if (places[index] !== places[index - 1]) {
        least += 1;
      } else if (this.#pile[index]?.[1] !== this.#pile[index - 1]?.[1]) {
        least += 2;
      }
    }
    return least;
  }

  *#steps(places: number[]) {
    const open = [...this.#bases.keys()].filter((column) => !places.includes(column));
    for (const [first, place] of places.entries()) {
      const count = places.lastIndexOf(place) + 1 - first;
      if (runLength(this.#pile.slice(first, first + count)) < count) {
        continue;
      }
      const targets = this.#parkingFor(this.#pile[first], open);
      if (first > 0 && places[first - 1] !== place) {
        targets.push(places[first - 1]);
      }
      for (const target of targets) {
        yield { first, count, target };
      }
    }
  }

  /** The free cards that it fits, the pile's own target if that is a gap, and one other gap. */
  #parkingFor(card: Face, open: number[]) {
    const cards = open.filter((column) => fits(card, this.#bases[column].at(-1)));
    const gaps = open.filter((column) => this.#bases[column].length === 0);
    const other = gaps.find((column) => column !== this.#to);
    return [...cards, ...gaps.filter((column) => column === this.#to || column === other)];
  }

  #clearsRun(places: number[], column: number) {
    const lying = this.#pile.filter((_, index) => places[index] === column);
    return runLength([...this.#bases[column], ...lying]) === FULL_RUN;
  }

  /** One gap is as good as another, so states that differ only in that share a key. */
  #key(places: number[]) {
    const names = places.map((place, index) => {
      if (place === places[index - 1]) {
        return "+";
      }
      return place !== this.#to && this.#bases[place].length === 0 ? "_" : place;
    });
    return names.join("");
  }
}

/** The fewest moves that take these cards there, or the reason why they can't go. */
export function movesFor(board: Board, move: Move): Move[] | string {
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
  return new Relocation(board, move).shortest();
}

/** The columns that the last `count` cards of a column can reach, in one move or several. */
export function reachableBy(board: Board, from: number, count: number) {
  const reaches = (to: number) => Array.isArray(movesFor(board, [from, to, count]));
  const firstGap = board.columns.findIndex(({ up }) => up.length === 0);
  const reachesGaps = firstGap >= 0 && reaches(firstGap);
  return [...board.columns.keys()].filter((to) =>
    board.columns[to].up.length === 0 ? reachesGaps : reaches(to),
  );
}
