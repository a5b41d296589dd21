/** Buttons that give the operator's commands. */

import { button, el } from "../../dom.js";
import { api } from "../../net/api.js";
import { isolated } from "../../text/format.js";
import { t } from "../../text/text.js";
import { confirmFirst, openForm } from "../../ui/dialog.js";
import { field, nameInput } from "../../ui/fields.js";
import { attempt, toast } from "../../ui/toast.js";
import { hasWord, word } from "./words.js";

/**
 * @typedef {object} Command
 * @property {"release" | "strike" | "dismiss" | "ban" | "unban" | "rename" | "free_name" | "check" | "recount" | "close_room" | "close_tournament"} kind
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

function banWarning() {
  const losses = [word("ban.races"), word("ban.seats"), word("ban.missed"), word("ban.clubs")];
  return el(
    "div",
    { class: "stack" },
    el("b", {}, word("ban.lasting")),
    el("ul", { class: "rules" }, ...losses.map((loss) => el("li", {}, loss))),
    el("p", {}, word("ask.ban")),
  );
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
  const title = about ? `${label}: ${isolated(about)}` : label;
  const text = () => (command.kind === "ban" ? banWarning() : word(warning));
  return () => confirmFirst({ title, text: text(), action: "confirm", label }, run);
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
  const purpose = { title: word("do.rename"), action: "save", label: t("save") };
  return button("rename", purpose.title, () => {
    const name = nameInput(current);
    const rename = () => give({ kind: "rename", player, detail: name.value }, refresh);
    openForm(purpose, [field(word("rename.field"), name)], rename);
  });
}
