/** What is offered to a player who is stuck. */

import { button, el, redraw } from "../../dom.ts";
import { impasse } from "../../game/advice.ts";
import type { Play } from "../../game/play.ts";
import { t } from "../../text/text.ts";
import type { Choice } from "./menu.ts";

export function showImpasse(
  holder: HTMLElement,
  play: Play,
  undoRule: string,
  table: { goBack: (steps: number) => void; menu: { wayOut: Choice } },
) {
  const kind = impasse(play.board);
  const { steps } = play;

  function undos(way: "back" | "back_to_deal" | "restart", count: number) {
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
