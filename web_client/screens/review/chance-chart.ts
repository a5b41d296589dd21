/** The winning chance after each action, with the costliest moments and the turns of luck. */

import { el, fill, onResize, svg } from "../../dom.ts";
import type { FinishedReview } from "../../net/messages.ts";
import { Signal } from "../../signal.ts";
import { t } from "../../text/text.ts";

const MARGIN = { top: 12, right: 12, bottom: 12, left: 40 };
const LUCK_SHAPES = { good: "M0-6 6 5H-6z", bad: "M0 6 6-5H-6z" };

function luckMark(kind: "good" | "bad", transform?: string) {
  return svg("path", { class: `luck ${kind}`, d: LUCK_SHAPES[kind], transform });
}

function legend({ swings }: FinishedReview) {
  const kinds = new Set(swings.map(({ luck }) => (luck > 0 ? "good" : "bad")));
  const entries = [...kinds].map((kind) =>
    el("span", {}, svg("svg", { viewBox: "-8 -8 16 16" }, luckMark(kind)), t(`coach.luck.${kind}`)),
  );
  return el("figcaption", {}, el("span", {}, t("coach.chart")), ...entries);
}

export class ChanceChart {
  readonly element;
  /** The number of actions at the place that was clicked. */
  picked = new Signal<number>();
  #marks = svg("g");
  #cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });
  #size = { width: 0, height: 0 };
  #cursorAt = 0;
  #review;

  constructor(review: FinishedReview) {
    this.#review = review;
    const picture = svg("svg", { "aria-hidden": "true" }, this.#cursor, this.#marks);
    const plot = el("div", { class: "plot" }, picture);
    plot.addEventListener("click", (event) => {
      const x = event.clientX - plot.getBoundingClientRect().x;
      this.picked.emit(Math.round((x - this.#x(0)) / (this.#x(1) - this.#x(0))));
    });
    onResize(plot, (size) => this.#fit(size), new AbortController().signal);
    this.element = el("figure", { class: "chart chance" }, plot, legend(review));
  }

  pointAt(count: number) {
    this.#cursorAt = count;
    this.#cursor.setAttribute("transform", `translate(${this.#x(count)} 0)`);
  }

  #fit(size: { width: number; height: number }) {
    const { chance, moments, swings } = this.#review;
    this.#size = size;
    const course = chance.map((each, count) => `${this.#x(count)} ${this.#y(each)}`).join("L");
    const floor = `V${this.#y(0)}H${this.#x(0)}z`;
    fill(
      this.#marks,
      ...[0, 0.5, 1].map((level) => this.#rule(level)),
      svg("path", { class: "area", d: `M${course}${floor}` }),
      svg("path", { d: `M${course}` }),
      ...swings.map(({ action, luck }) =>
        luckMark(luck > 0 ? "good" : "bad", this.#at(action + 1)),
      ),
      ...moments.map(({ action }, index) => {
        const badge = [svg("circle", { r: 9 }), svg("text", { y: 4 }, String(index + 1))];
        return svg("g", { class: "moment", transform: this.#at(action) }, ...badge);
      }),
    );
    this.pointAt(this.#cursorAt);
  }

  #rule(level: number) {
    const y = this.#y(level);
    const line = svg("line", { x1: this.#x(0), x2: this.#size.width - MARGIN.right, y1: y, y2: y });
    return svg("g", { class: "axis" }, line, svg("text", { x: 2, y: y + 4 }, `${100 * level}%`));
  }

  #at(count: number) {
    return `translate(${this.#x(count)} ${this.#y(this.#review.chance[count])})`;
  }

  #x(count: number) {
    const width = this.#size.width - MARGIN.left - MARGIN.right;
    return MARGIN.left + (width * count) / Math.max(1, this.#review.chance.length - 1);
  }

  #y(chance: number) {
    return MARGIN.top + (this.#size.height - MARGIN.top - MARGIN.bottom) * (1 - chance);
  }
}
