import { button, el } from "../../dom.js";
import { signIn } from "../../net/identity.js";
import { t } from "../../text/text.js";
import { openDialog } from "../../ui/dialog.js";
import { field, nameInput } from "../../ui/fields.js";
import { attempt } from "../../ui/toast.js";

/**
 * @param {string} current
 * @param {() => void} [renamed]
 */
export function askForName(current, renamed) {
  openDialog(t("name.change"), (close) => {
    const name = nameInput(current);
    const problem = el("p", { class: "problem", role: "alert" });
    const save = attempt(
      () => signIn(name.value).then(close).then(renamed),
      (text) => problem.replaceChildren(text),
    );
    const buttons = el(
      "div",
      { class: "row end" },
      button("cancel", t("cancel"), close),
      el("button", { class: "primary", "data-action": "save" }, t("save")),
    );
    const fields = [field(t("name.yours"), name), problem, buttons];
    return [el("form", { class: "stack", onsubmit: save }, ...fields)];
  });
}
