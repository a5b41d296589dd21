/** Lets a thumb choose how many of the picked cards go into a gap. */

import { button, el, setText } from "../dom.ts";
import { pileLength } from "../game/piles.ts";
import { t } from "../text/text.ts";
import type { BoardView } from "./board-view.ts";
import type { Picker } from "./picker.ts";

export function gapCount(view: BoardView, picker: Picker) {
  const label = el("span");
  const fewer = button("fewer", "−", () => picker.adjustCount(-1), {
    "aria-label": t("gap_count.fewer"),
  });
  const more = button("more", "+", () => picker.adjustCount(1), {
    "aria-label": t("gap_count.more"),
  });
  const element = el("div", { class: "gap-count", hidden: true }, fewer, label, more);
  picker.changed.listen(({ column, count }) => {
    const { columns } = view.board;
    const most = column === null ? 0 : pileLength(columns[column].up);
    element.hidden = most < 2 || columns.every(({ up }) => up.length > 0);
    fewer.disabled = count <= 1;
    more.disabled = count >= most;
    setText(label, t("gap_count", { cards: t("lane.cards", { count }) }));
  });
  return element;
}
