/** Rows of a tournament's table, which glide as places change. */

import { type Child, el, redraw } from "../../dom.ts";
import type { TableRow, Tournament } from "../../net/messages.ts";
import { wantsMotion } from "../../preferences.ts";
import { hasPage, nameElement, nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";

type Look = {
  /** The player whose row stands out. */
  own?: string;
  /** Before the first points, the rows are only a list of names. */
  isScored: boolean;
  /** With runs, what each is doing, and links to their pages. */
  isDetailed?: boolean;
  control?: ((row: TableRow) => Child) | null;
  /** What decides which control a row has. */
  controlFacts?: unknown;
};

const GLIDE = { duration: 600, easing: "ease-in-out" };

/** The table as it would be if play ended now. */
export function liveRows({ projected, table, you }: Tournament) {
  return { rows: projected ?? table, own: projected ? (you?.projected ?? null) : you };
}

/** So many rows, of which the last is one's own if that is further down. */
export function withOwn(rows: TableRow[], own: TableRow | null, most: number) {
  const first = rows.slice(0, most);
  const isAmongThem = !own || first.some(({ player }) => player === own.player);
  return isAmongThem ? first : [...first.slice(0, most - 1), own];
}

function cells(row: TableRow, { isScored, isDetailed, control }: Look) {
  const name = nameElement(row);
  const isLinked = isDetailed && hasPage(row);
  const details = [
    isScored && t("lane.cleared", { count: row.runs }),
    row.status !== "waiting" && t(`entrant.${row.status}`),
  ];
  const points = { class: "points", role: "img", "aria-label": t("points", { count: row.points }) };
  return [
    isScored &&
      el("span", { class: "place", "data-place": row.points ? row.place : null }, `${row.place}`),
    isLinked ? el("a", { class: "who", href: `p/${row.player}` }, name) : name,
    isDetailed && el("small", {}, details.filter(Boolean).join(" · ")),
    isScored && el("b", points, `${row.points}`),
    control?.(row),
  ];
}

export class Rows {
  element = el("ol", { class: "table-rows", "aria-label": t("standings") });
  #items = new Map<string, HTMLElement>();

  show(rows: TableRow[], look: Look) {
    const before = this.#items;
    this.#items = new Map();
    for (const row of rows) {
      const { player, place, points, runs, status } = row;
      const item = before.get(player) ?? el("li", { "data-player": player });
      const facts = [nameText(row), place, points, runs, status, row.name_hidden];
      item.classList.toggle("own", player === look.own);
      redraw(item, [facts, look.isScored, !look.control, look.controlFacts], () =>
        cells(row, look),
      );
      this.#items.set(player, item);
    }
    this.element.classList.toggle("unscored", !look.isScored);
    this.#arrange([...this.#items.values()]);
  }

  #arrange(items: HTMLElement[]) {
    const current = [...this.element.children];
    if (items.length === current.length && items.every((item, index) => item === current[index])) {
      return;
    }
    const glide = wantsMotion() ? items.filter((item) => item.isConnected) : [];
    const origins = glide.map(({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop]);
    this.element.replaceChildren(...items);
    for (const [index, item] of glide.entries()) {
      const [left, top] = origins[index];
      const from = `${left - item.offsetLeft}px ${top - item.offsetTop}px`;
      item.animate({ translate: [from, "0 0"] }, GLIDE);
    }
  }
}
