/** Form controls that look and speak alike on every page. */

import { el } from "../dom.js";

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

/**
 * Its autocomplete is off, or Back would put an old name into it.
 * @param {string} name
 */
export function nameInput(name) {
  return el("input", { name: "name", value: name, dir: "auto", autocomplete: "off" });
}

/** @param {string} name */
export function codeInput(name) {
  const asTyped = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  return el("input", { name, required: true, ...asTyped });
}

/**
 * The usual values, and the current one too if it was set through the API.
 * @param {number[]} usual
 * @param {number | null} current
 * @param {(value: number) => string} label
 * @returns {[number | null, string][]}
 */
export function amounts(usual, current, label) {
  const values = [...new Set([...usual, current ?? usual[0]])].sort((a, b) => a - b);
  return values.map((value) => [value, label(value)]);
}

/**
 * What a form saves. A field that it left alone may have been changed elsewhere since it opened.
 * @template {object} T
 * @param {T} opened
 * @param {T} edited
 */
export function changesTo(opened, edited) {
  const before = new Map(Object.entries(opened));
  const isChanged = (/** @type {[string, unknown]} */ [name, value]) =>
    JSON.stringify(value) !== JSON.stringify(before.get(name));
  return Object.fromEntries(Object.entries(edited).filter(isChanged));
}
