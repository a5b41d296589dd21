/** A line for each player's progress over time, with deals, cleared runs and lead changes. */

import { el, onResize, redraw, svg } from "../dom.ts";
import { heightAt, leadChanges } from "../game/milestones.ts";
import type { Milestone, Standing } from "../net/messages.ts";
import { Signal } from "../signal.ts";
import { clockText, nameText } from "../text/format.ts";
import { t } from "../text/text.ts";
import { colourOf } from "./colours.ts";

type MarkKind = "deal" | "run" | "lead";

const MARGIN = { top: 10, right: 12, bottom: 20, left: 12 };
const MOST_NAMED = 8;
const NAME_HEIGHT_PX = 14;
const LEAST_TOP = 20;
const LABEL_EVERY_PX = 90;
const TIME_STEPS_MS = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600].map((s) => s * 1000);
const SHAPES = {
  deal: "M0-5v10",
  run: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  lead: "M0-7 7 0 0 7-7 0z",
};

function mark(kind: MarkKind, x: number, y: number) {
  return svg("path", { class: `mark ${kind}`, d: SHAPES[kind], transform: `translate(${x} ${y})` });
}

function legend() {
  const entries = (["deal", "run", "lead"] as const).map((kind) =>
    el("span", {}, svg("svg", { viewBox: "-8 -8 16 16" }, mark(kind, 0, 0)), t(`chart.${kind}`)),
  );
  return el("figcaption", {}, el("span", {}, t("chart.title")), ...entries);
}

export class ProgressChart {
  /** The moment that was clicked. */
  picked = new Signal<number>();

  #lines = svg("g");
  #cursor = svg("line", { class: "cursor", y1: 0, y2: "100%", visibility: "hidden" });
  #plot = el(
    "div",
    { class: "plot" },
    svg("svg", { "aria-hidden": "true" }, this.#lines, this.#cursor),
  );
  element = el("figure", { class: "chart" }, this.#plot, legend());

  #size = { width: 0, height: 0 };
  #span = 1;
  #top = LEAST_TOP;
  #cursorAt = -1;
  #nameHeights = new Set<number>();
  #draw = () => {};

  constructor(until: AbortSignal) {
    onResize(this.#plot, (size) => this.#fit(size), until);
    this.#plot.addEventListener("click", (event) => {
      const x = event.clientX - this.#plot.getBoundingClientRect().x;
      this.picked.emit(((x - this.#x(0)) / (this.#x(this.#span) - this.#x(0))) * this.#span);
    });
  }

  show(standings: Standing[], milestones: Record<string, Milestone[]>, endMs: number) {
    const all = Object.values(milestones).flat();
    this.#span = Math.max(1000, endMs);
    this.#top = Math.max(LEAST_TOP, ...all.map(heightAt));
    this.#draw = () => {
      // The end time is rounded, so that time alone redraws the chart only once a second.
      const facts = [this.#size, all.length, Math.floor(endMs / 1000), standings.map(nameText)];
      this.#nameHeights.clear();
      redraw(this.#lines, facts, () => [
        ...this.#timeAxis(),
        ...standings.map((standing) => this.#course(standing, standings, milestones)),
        ...leadChanges(milestones).map(({ milestone }) => this.#markAt("lead", milestone)),
      ]);
    };
    if (this.#size.width > 0) {
      this.#draw();
    }
  }

  pointAt(time: number) {
    this.#cursorAt = time;
    this.#cursor.setAttribute("visibility", time < 0 ? "hidden" : "visible");
    this.#cursor.setAttribute("transform", `translate(${this.#x(time)} 0)`);
  }

  #fit(size: { width: number; height: number }) {
    this.#size = size;
    this.#draw();
    this.pointAt(this.#cursorAt);
  }

  #x(time: number) {
    const width = this.#size.width - MARGIN.left - MARGIN.right;
    return MARGIN.left + (width * Math.min(time, this.#span)) / this.#span;
  }

  #y(milestone: Milestone) {
    const height = this.#size.height - MARGIN.top - MARGIN.bottom;
    return MARGIN.top + height * (1 - heightAt(milestone) / this.#top);
  }

  #markAt(kind: MarkKind, milestone: Milestone) {
    return mark(kind, this.#x(milestone[0]), this.#y(milestone));
  }

  #timeAxis() {
    const least = (this.#span * LABEL_EVERY_PX) / Math.max(1, this.#size.width);
    const step = TIME_STEPS_MS.find((each) => each >= least) ?? least;
    const bottom = this.#size.height - MARGIN.bottom;
    return Array.from({ length: Math.ceil((this.#span - least / 3) / step) }, (_, index) => {
      const x = this.#x(index * step);
      const rule = svg("line", { x1: x, x2: x, y1: 0, y2: bottom + 4 });
      const label = svg("text", { x, y: bottom + 16 }, clockText(index * step));
      return svg("g", { class: "axis" }, rule, label);
    });
  }

  #course(standing: Standing, everybody: Standing[], milestones: Record<string, Milestone[]>) {
    const { player, time_ms } = standing;
    const own = milestones[player];
    if (!own) {
      return null;
    }
    const corners = own.map((milestone) => `H${this.#x(milestone[0])}V${this.#y(milestone)}`);
    const end = this.#x(time_ms ?? this.#span);
    const line = svg("path", { d: `M${this.#x(0)} ${this.#y(own[0])}${corners.join("")}H${end}` });
    const marks = own
      .slice(1)
      .flatMap((milestone, before) => [
        milestone[3] < own[before][3] && this.#markAt("deal", milestone),
        milestone[1] > own[before][1] && this.#markAt("run", milestone),
      ]);
    const name = nameText(standing);
    const y = this.#nameHeight(this.#y(own[own.length - 1]));
    const label = everybody.length <= MOST_NAMED && svg("text", { x: end, y }, name);
    const group = { class: "course", color: colourOf(standing, everybody) };
    return svg("g", group, svg("title", {}, name), line, ...marks, label);
  }

  /** Under the end of a line, or else at the nearest height that no other name has taken. */
  #nameHeight(lineY: number) {
    const rows = Math.floor((this.#size.height - MARGIN.bottom) / NAME_HEIGHT_PX);
    const free = Array.from({ length: rows }, (_, row) => (row + 1) * NAME_HEIGHT_PX).filter(
      (y) => !this.#nameHeights.has(y),
    );
    const wanted = lineY + NAME_HEIGHT_PX;
    const [y = wanted] = free.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
    this.#nameHeights.add(y);
    return y;
  }
}
