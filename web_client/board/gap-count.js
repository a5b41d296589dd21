/** Lets a thumb choose how many of the picked cards go into a gap. */

import { button, el, setText } from "../dom.js";
import { pileLength } from "../game/piles.js";
import { t } from "../text/text.js";

/** @import {BoardView} from "./board-view.js" */
/** @import {Picker} from "./picker.js" */

/**
 * @param {BoardView} view
 * @param {Picker} picker
 */
export function gapCount(view, picker) {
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
