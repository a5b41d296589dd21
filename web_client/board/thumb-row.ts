/** The ends of the ten columns again, at the foot of an upright phone, where a thumb reaches. */

import { el, redraw } from "../dom.ts";
import { runLength } from "../game/rules.ts";
import { prefer, preferences } from "../preferences.ts";
import { t } from "../text/text.ts";
import { DOUBLE_PRESS_MS, RESTING_MS } from "../ui/presses.ts";
import type { BoardView } from "./board-view.ts";
import { Card } from "./card.ts";
import { columnAt } from "./layout.ts";
import type { Picker } from "./picker.ts";

/** Tap a column and then its target, or slide from one to the other. */
export class ThumbRow {
  // A screen reader has the columns' own buttons.
  element = el("div", { class: "thumb-row small", "aria-hidden": "true" });
  /** Shown until the first move is made, here or on the table. */
  tip = el("p", { class: "thumb-tip", hidden: preferences.knowsThumbRow }, t("thumb_row.tip"));
  #cells;
  #press: { pointer: number; column: number; at: number; picks: boolean } | null = null;
  #lastTarget = { column: -1, at: 0 };
  #view;
  #picker;

  constructor(view: BoardView, picker: Picker) {
    this.#view = view;
    this.#picker = picker;
    this.#cells = view.piles.map((_, column) => el("div", { "data-thumb": column }));
    this.element.append(...this.#cells);
    this.element.addEventListener("pointerdown", (event) => this.#down(event));
    this.element.addEventListener("pointerup", (event) => this.#up(event));
    // Otherwise a slide ends in a fling, and a long press opens the browser's menu.
    this.element.addEventListener("touchstart", (event) => event.preventDefault());
    view.drawn.listen(() => this.#draw());
    picker.changed.listen(({ column, targets }) => {
      for (const [index, cell] of this.#cells.entries()) {
        cell.classList.toggle("from", index === column);
        cell.classList.toggle("to", targets.includes(index));
      }
    });
  }

  dismissTip() {
    if (!this.tip.hidden) {
      this.tip.hidden = true;
      prefer({ knowsThumbRow: true });
    }
  }

  #draw() {
    const { board, layout } = this.#view;
    this.element.style.setProperty("--card-width", `${layout.cardWidth}px`);
    for (const [index, { up }] of board.columns.entries()) {
      // The first card of the run says where it can go, and the last says what can come.
      const run = up.slice(-Math.max(1, runLength(up)));
      const ends = run.filter((_, depth) => depth === 0 || depth === run.length - 1);
      this.#cells[index].style.left = `${layout.lefts[index]}px`;
      redraw(this.#cells[index], ends, () => ends.map((face) => new Card(face, true).element));
    }
  }

  #columnUnder({ clientX }: PointerEvent) {
    return columnAt(this.#view.layout, clientX - this.element.getBoundingClientRect().x);
  }

  #down(event: PointerEvent) {
    const column = this.#columnUnder(event);
    // The second half of a double tap would pick the target, and the next tap would then move it.
    const last = this.#lastTarget;
    const isDouble = column === last.column && event.timeStamp - last.at < DOUBLE_PRESS_MS;
    if (column >= 0 && !isDouble) {
      const picks = !this.#picker.hasPicked;
      this.#press = { pointer: event.pointerId, column, at: event.timeStamp, picks };
      this.element.setPointerCapture(event.pointerId);
      if (picks) {
        this.#picker.choose(column);
      }
    }
  }

  #up(event: PointerEvent) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) {
      return;
    }
    this.#press = null;
    const column = this.#columnUnder(event);
    const hasStayed = column === press.column;
    if (column < 0 || (hasStayed && event.timeStamp - press.at > RESTING_MS)) {
      this.#picker.cancel();
    } else if (this.#picker.hasPicked && !(press.picks && hasStayed)) {
      this.#lastTarget = { column: hasStayed ? column : -1, at: event.timeStamp };
      this.#picker.choose(column);
    }
  }
}
