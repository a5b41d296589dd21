import { button, type Child, el } from "../dom.ts";
import { t } from "../text/text.ts";
import { attempt } from "./toast.ts";

/** Opens a modal dialog, which Escape or a click beside it closes. */
export function openDialog(
  title: string,
  content: (close: () => void) => Child[],
  until?: AbortSignal,
) {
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

export function confirmFirst(
  {
    title,
    text,
    action,
    label,
  }: { title: string; text: string | HTMLElement; action: string; label: string },
  onYes: (event: Event) => unknown,
  until?: AbortSignal,
) {
  const content = (close: () => void) => {
    const agree = (event: Event) => {
      close();
      onYes(event);
    };
    const yes = button(action, label, agree, { class: "primary" });
    const no = button("cancel", t("cancel"), close);
    const about = typeof text === "string" ? el("p", {}, text) : text;
    return [about, el("div", { class: "row end" }, no, yes)];
  };
  return openDialog(title, content, until);
}

/** A form in a dialog. It closes once `submit` has succeeded, and shows a refusal in place. */
export function openForm(
  { title, action, label }: { title: string; action: string; label: string },
  fields: Child[],
  submit: () => Promise<unknown>,
) {
  return openDialog(title, (close) => {
    const problem = el("p", { class: "problem", role: "alert" });
    const onsubmit = attempt(
      () => submit().then(close),
      (text) => problem.replaceChildren(text),
    );
    const buttons = el(
      "div",
      { class: "row end" },
      button("cancel", t("cancel"), close),
      el("button", { class: "primary", "data-action": action }, label),
    );
    return [el("form", { class: "stack", onsubmit }, ...fields, problem, buttons)];
  });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
  }
}
