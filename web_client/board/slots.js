/** The ten places that the columns of one's own board lie on, and the marks shown over them. */

import { el } from "../dom.js";

/** @import {BoardView} from "./board-view.js" */

/** @typedef {"target" | "aimed" | "hinted" | "needs-card"} ColumnMark */
/** @typedef {"picked" | "hinted"} CardMark */

export class Slots {
  elements;
  /** @type {Map<string, Element[]>} */
  #marked = new Map();
  /** One outline for each column, around its last card or its empty place. */
  #rings;
  #view;

  /** @param {BoardView} view */
  constructor(view) {
    this.#view = view;
    this.elements = view.piles.map((_, index) =>
      el("button", {
        type: "button",
        class: "slot",
        "data-column": index,
        "data-key": (index + 1) % 10,
      }),
    );
    this.#rings = view.piles.map(() => el("div", { class: "ring" }));
    view.surface.prepend(...this.elements);
    view.surface.append(...this.#rings);
    view.drawn.listen(() => this.#follow());
  }

  /** @param {EventTarget | null} target */
  has(target) {
    return this.elements.some((slot) => slot === target);
  }

  /**
   * Gives these columns the mark, and takes it from any others.
   * @param {ColumnMark} mark
   * @param {number[]} columns
   */
  markColumns(mark, columns) {
    const rings = columns.map((column) => this.#rings[column]);
    this.#move(`ring ${mark}`, mark, rings);
  }

  /**
   * Gives the last cards of a column the mark, and takes it from any others.
   * @param {CardMark} mark
   * @param {number} column
   * @param {number} count
   */
  markCards(mark, column = 0, count = 0) {
    const cards = count > 0 ? this.#view.piles[column].slice(-count) : [];
    const elements = cards.map((card) => card.element);
    this.#move(`card ${mark}`, mark, elements);
  }

  /**
   * @param {string} key
   * @param {string} className
   * @param {Element[]} elements
   */
  #move(key, className, elements) {
    for (const element of this.#marked.get(key) ?? []) {
      element.classList.toggle(className, elements.includes(element));
    }
    for (const element of elements) {
      element.classList.toggle(className, true);
    }
    this.#marked.set(key, elements);
  }

  #follow() {
    const { lefts, tops } = this.#view.layout;
    for (const [index, slot] of this.elements.entries()) {
      const top = tops[index].at(-1) ?? 0;
      slot.style.left = `${lefts[index]}px`;
      this.#rings[index].style.transform = `translate(${lefts[index]}px, ${top}px)`;
    }
  }
}
