/** Form controls that look and speak alike on every page. */

import { el, icon } from "../dom.js";
import { t } from "../text/text.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return el("label", { class: "field" }, el("span", {}, label), control);
}

/**
 * @template T
 * @param {string} action
 * @param {[T, string][]} choices
 * @param {T} current
 * @param {(value: T) => void} choose
 */
export function select(action, choices, current, choose) {
  const options = choices.map(([value, label]) =>
    el("option", { selected: value === current, value: String(value) }, label),
  );
  const control = el("select", { "data-action": action }, ...options);
  control.addEventListener("change", () => choose(choices[control.selectedIndex][0]));
  return control;
}

/**
 * @param {string} action
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} choose
 */
export function checkbox(action, label, checked, choose) {
  const box = el("input", { type: "checkbox", checked, "data-action": action });
  box.addEventListener("change", () => choose(box.checked));
  return el("label", { class: "check" }, box, label);
}

/** @param {number} count */
export function suitPips(count) {
  const pips = [..."SHDC".slice(0, count)].map((suit) => icon(suit, `pip suit-${suit}`));
  return el("span", { class: "pips" }, ...pips);
}

/**
 * @param {number} current
 * @param {(suits: number) => void} choose
 */
export function suitPicker(current, choose) {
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

/** @param {string} name */
export function nameInput(name) {
  return el("input", { name: "name", value: name, dir: "auto", autocomplete: "nickname" });
}

/** @param {string} name */
export function codeInput(name) {
  const asTyped = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  return el("input", { name, required: true, ...asTyped });
}
