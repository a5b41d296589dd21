import { button, el } from "../dom.js";
import { t } from "../text/text.js";

/** @import {Child} from "../dom.js" */

/**
 * Opens a modal dialog, which Escape or a click beside it closes.
 * @param {string} title
 * @param {(close: () => void) => Child[]} content
 * @param {AbortSignal} [until]
 */
export function openDialog(title, content, until) {
  const dialog = el("dialog", { "aria-label": title });
  dialog.addEventListener("close", () => dialog.remove());
  const close = () => dialog.close();
  dialog.append(el("div", { class: "stack" }, el("h2", {}, title), ...content(close)));
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  until?.addEventListener("abort", close);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {{title: string, text: string, action: string, label: string}} question
 * @param {(event: Event) => unknown} onYes
 * @param {AbortSignal} [until]
 */
export function confirmFirst({ title, text, action, label }, onYes, until) {
  /** @param {() => void} close */
  const content = (close) => {
    const agree = (/** @type {Event} */ event) => {
      close();
      onYes(event);
    };
    const yes = button(action, label, agree, { class: "primary" });
    const no = button("cancel", t("cancel"), close);
    return [el("p", {}, text), el("div", { class: "row end" }, no, yes)];
  };
  return openDialog(title, content, until);
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
  }
}
