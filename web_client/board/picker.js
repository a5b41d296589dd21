/** Play by columns: choose one to take from, and then one to move to. */

import { bestOf } from "../game/advice.js";
import { pileLength, reachableBy } from "../game/piles.js";
import { fits, runLength } from "../game/rules.js";
import { Signal } from "../signal.js";
import { t } from "../text/text.js";

/** @import {Move} from "../game/rules.js" */
/** @import {BoardView} from "./board-view.js" */
/** @import {Table} from "./pointer.js" */
/** @import {Slots} from "./slots.js" */
/** @import {Voice} from "./voice.js" */

export class Picker {
  /** @type {Signal<{column: number | null, count: number, targets: number[]}>} */
  changed = new Signal();
  /** @type {{column: number, count: number, faces: string} | null} */
  #picked = null;
  #view;
  #slots;
  #table;

  /**
   * @param {BoardView} view
   * @param {Slots} slots
   * @param {Table & {voice: Voice}} table
   */
  constructor(view, slots, table) {
    this.#view = view;
    this.#slots = slots;
    this.#table = table;
    for (const [column, slot] of slots.elements.entries()) {
      slot.addEventListener("click", () => this.choose(column));
    }
    view.drawn.listen(() => this.#followBoard());
  }

  get hasPicked() {
    return this.#picked !== null;
  }

  /** @param {number} column */
  choose(column) {
    const picked = this.#picked;
    const { board } = this.#view;
    const cards = board.columns[column].up;
    if (!picked) {
      if (cards.at(-1)) {
        this.#pick(column, runLength(cards));
      } else {
        this.#table.refuse(cards.length ? "card_on_its_way" : "too_few_cards");
      }
      return;
    }
    this.#release();
    if (column !== picked.column) {
      this.#table.act([picked.column, column, this.#countFor(picked, column)]);
      return;
    }
    const lit = this.#movesOf(picked);
    const direct = lit.filter(([, , count]) => count <= runLength(cards));
    const move = bestOf(board, direct) ?? bestOf(board, lit);
    if (move) {
      this.#table.act(move);
    } else {
      this.#table.refuse("no_place");
    }
  }

  /**
   * A move to each column that the picked one can reach.
   * @param {{column: number, count: number}} picked
   */
  #movesOf(picked) {
    const { board } = this.#view;
    const counts = board.columns.map((_, to) => this.#countFor(picked, to));
    const moves = [...new Set(counts)].flatMap((count) =>
      reachableBy(board, picked.column, count)
        .filter((to) => counts[to] === count)
        .map((to) => /** @type {Move} */ ([picked.column, to, count])),
    );
    return moves.sort((a, b) => a[1] - b[1]);
  }

  /**
   * How many cards to move: as many as fit the target's last card, or else as many as were picked.
   * @param {{column: number, count: number}} picked
   * @param {number} target
   */
  #countFor({ column, count }, target) {
    const { columns } = this.#view.board;
    const pile = columns[column].up.slice(-pileLength(columns[column].up));
    const fitting = pile.findIndex((card) => fits(card, columns[target].up.at(-1)));
    return fitting < 0 ? count : pile.length - fitting;
  }

  /**
   * @param {number} column
   * @param {number} count
   */
  #pick(column, count) {
    const { board } = this.#view;
    const picked = { column, count, faces: board.columns[column].up.join() };
    const targets = this.#movesOf(picked).map(([, target]) => target);
    this.#picked = picked;
    this.#slots.markCards("picked", column, count);
    this.#slots.markColumns("target", targets);
    this.changed.emit({ column, count, targets });
    this.#table.voice.tellPicked(column, count, targets);
  }

  /** @param {number} change */
  adjustCount(change) {
    if (this.#picked) {
      const { column, count } = this.#picked;
      const most = pileLength(this.#view.board.columns[column].up);
      this.#pick(column, Math.min(most, Math.max(1, count + change)));
    }
  }

  cancel() {
    if (this.#picked) {
      this.#release();
      this.#table.voice.say(t("say.put_back"));
    }
  }

  #followBoard() {
    const picked = this.#picked;
    if (picked && picked.faces !== this.#view.board.columns[picked.column].up.join()) {
      this.#release();
    }
  }

  #release() {
    this.#picked = null;
    this.changed.emit({ column: null, count: 0, targets: [] });
    this.#slots.markCards("picked");
    this.#slots.markColumns("target", []);
  }
}
