/** The choice between one, two and four suits. */

import { el, icon } from "../dom.ts";
import { preferences } from "../preferences.ts";
import { t } from "../text/text.ts";
import { countFromAddress } from "../ui/address.ts";

/** The mode that the address names, or else the one that the visitor last chose. */
export function suitsInAddress() {
  return [1, 2, 4].find((count) => count === countFromAddress("suits")) ?? preferences.suits;
}

export function suitPips(count: number) {
  const pips = [..."SHDC".slice(0, count)].map((suit) => icon(suit, `pip suit-${suit}`));
  return el("span", { class: "pips" }, ...pips);
}

export function suitPicker(current: number, choose: (suits: number) => void) {
  const choices = [1, 2, 4].map((count) => {
    const radio = el("input", {
      type: "radio",
      name: "suits",
      value: count,
      checked: count === current,
      "data-action": `suits-${count}`,
      onchange: () => choose(count),
    });
    return el("label", {}, radio, suitPips(count), t("suits", { count }));
  });
  const group = { class: "segments", role: "radiogroup", "aria-label": t("option.suits") };
  return el("div", group, ...choices);
}
