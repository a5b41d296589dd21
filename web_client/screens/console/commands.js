/** Buttons that give the operator's commands. */

import { button, el } from "../../dom.js";
import { api } from "../../net/api.js";
import { t } from "../../text/text.js";
import { confirmFirst, openDialog } from "../../ui/dialog.js";
import { field, nameInput } from "../../ui/fields.js";
import { attempt, toast } from "../../ui/toast.js";
import { hasWord, word } from "./words.js";

/**
 * @typedef {object} Command
 * @property {"release" | "strike" | "dismiss" | "ban" | "unban" | "rename" | "free_name" | "check" | "close_room" | "close_tournament"} kind
 * @property {string} [player]
 * @property {string} [detail]
 */

/** @typedef {() => Promise<unknown>} Refresh */

/**
 * @param {Command} command
 * @param {Refresh} refresh
 */
async function give(command, refresh) {
  await api("admin/commands", command);
  toast(word("done"));
  await refresh();
}

/**
 * A handler that gives it, and first asks if it is a grave one.
 * @param {Command} command
 * @param {Refresh} refresh
 * @param {string} [about]
 */
export function giving(command, refresh, about) {
  const run = attempt(() => give(command, refresh));
  const [label, warning] = [word(`do.${command.kind}`), `ask.${command.kind}`];
  if (!hasWord(warning)) {
    return run;
  }
  const title = about ? `${label}: ${about}` : label;
  return () => confirmFirst({ title, text: word(warning), action: "confirm", label }, run);
}

/**
 * @param {Command} command
 * @param {Refresh} refresh
 * @param {string} [about]
 */
export function commandButton(command, refresh, about) {
  return button(command.kind, word(`do.${command.kind}`), giving(command, refresh, about));
}

/**
 * @param {string} player
 * @param {string} current
 * @param {Refresh} refresh
 */
export function renameButton(player, current, refresh) {
  /** @param {() => void} close */
  const content = (close) => {
    const name = nameInput(current);
    const problem = el("p", { class: "problem", role: "alert" });
    const onsubmit = attempt(
      () => give({ kind: "rename", player, detail: name.value }, refresh).then(close),
      (text) => problem.replaceChildren(text),
    );
    const buttons = el(
      "div",
      { class: "row end" },
      button("cancel", t("cancel"), close),
      el("button", { class: "primary", "data-action": "save" }, t("save")),
    );
    const fields = [field(word("rename.field"), name), problem, buttons];
    return [el("form", { class: "stack", onsubmit }, ...fields)];
  };
  return button("rename", word("do.rename"), () => openDialog(word("do.rename"), content));
}
