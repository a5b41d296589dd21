/** What is offered to a player who is stuck. */

import { button, el, redraw } from "../../dom.js";
import { impasse } from "../../game/advice.js";
import { t } from "../../text/text.js";

/** @import {Play} from "../../game/play.js" */
/** @import {Choice} from "./menu.js" */

/**
 * @param {HTMLElement} holder
 * @param {Play} play
 * @param {string} undoRule
 * @param {{goBack: (steps: number) => void, menu: {wayOut: Choice}}} table
 */
export function showImpasse(holder, play, undoRule, table) {
  const kind = impasse(play.board);
  const { steps } = play;

  /**
   * @param {"back" | "back_to_deal" | "restart"} way
   * @param {number} count
   */
  function undos(way, count) {
    const cost = way !== "back" && el("small", {}, t("impasse.undos", { count }));
    return button(way.replaceAll("_", "-"), [t(`impasse.${way}`), cost], () => table.goBack(count));
  }

  redraw(holder, kind && [kind, steps], () => {
    if (!kind) {
      return [];
    }
    const goesBack = undoRule === "free" && steps !== "";
    const lastDeal = steps.lastIndexOf("d");
    const ways = el(
      "div",
      { class: "row centre" },
      kind === "no_deal" && !play.refusal("undo") && undos("back", 1),
      goesBack && lastDeal >= 0 && undos("back_to_deal", steps.length - lastDeal),
      goesBack && undos("restart", steps.length),
      button("finish-here", table.menu.wayOut.label, table.menu.wayOut.choose),
    );
    return [el("p", {}, t(`impasse.${kind}`)), ways];
  });
}
