/** Form controls that look and speak alike on every page. */

import { el } from "../dom.ts";

export function field(label: string, control: HTMLElement) {
  return el("label", { class: "field" }, el("span", {}, label), control);
}

export function select<T>(
  action: string,
  choices: [T, string][],
  current: T,
  choose: (value: T) => void,
) {
  const options = choices.map(([value, label]) =>
    el("option", { selected: value === current, value: String(value) }, label),
  );
  const control = el("select", { "data-action": action }, ...options);
  control.addEventListener("change", () => choose(choices[control.selectedIndex][0]));
  return control;
}

export function checkbox(
  action: string,
  label: string,
  checked: boolean,
  choose: (checked: boolean) => void,
) {
  const box = el("input", { type: "checkbox", checked, "data-action": action });
  box.addEventListener("change", () => choose(box.checked));
  return el("label", { class: "check" }, box, label);
}

/** Its autocomplete is off, or Back would put an old name into it. */
export function nameInput(name: string) {
  return el("input", { name: "name", value: name, dir: "auto", autocomplete: "off" });
}

export function codeInput(name: string) {
  const asTyped = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  return el("input", { name, required: true, ...asTyped });
}

/** The usual values, and the current one too if it was set through the API. */
export function amounts(
  usual: number[],
  current: number | null,
  label: (value: number) => string,
): [number | null, string][] {
  const values = [...new Set([...usual, current ?? usual[0]])].sort((a, b) => a - b);
  return values.map((value) => [value, label(value)]);
}

/** What a form saves. A field that it left alone may have been changed elsewhere since it opened. */
export function changesTo<T extends object>(opened: T, edited: T) {
  const before = new Map(Object.entries(opened));
  const isChanged = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(before.get(name));
  return Object.fromEntries(Object.entries(edited).filter(isChanged));
}
