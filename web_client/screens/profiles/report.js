/** Tells the operator about a player's name, or one of their results. */

import { button, el } from "../../dom.js";
import { api } from "../../net/api.js";
import { signIn } from "../../net/identity.js";
import { kindText, resultTimeText } from "../../text/format.js";
import { language, t } from "../../text/text.js";
import { openDialog } from "../../ui/dialog.js";
import { field, select } from "../../ui/fields.js";
import { attempt, toast } from "../../ui/toast.js";

/** @import {Profile} from "../../net/messages.js" */

const LONGEST_NOTE = 300;

/**
 * @param {Profile["races"][number]} result
 * @returns {[string | null, string]}
 */
function choiceOf({ race, kind, suits, ended_at, time_ms }) {
  const day = new Date(ended_at).toLocaleDateString(language);
  const facts = [day, kindText(kind), t("suits", { count: suits }), resultTimeText(time_ms ?? 0)];
  return [race, facts.join(" · ")];
}

/** @param {Profile} profile */
function askWhat({ id, races }) {
  openDialog(t("report.title"), (close) => {
    /** @type {string | null} */
    let race = null;
    const about = select(
      "about",
      [[null, t("report.name")], ...races.map(choiceOf)],
      race,
      (it) => {
        race = it;
      },
    );
    const note = el("textarea", { name: "note", maxlength: LONGEST_NOTE, rows: 3, dir: "auto" });
    const problem = el("p", { class: "problem", role: "alert" });
    async function send() {
      await signIn();
      await api("reports", { player: id, race, note: note.value });
      close();
      toast(t("report.sent"));
    }
    const buttons = el(
      "div",
      { class: "row end" },
      button("cancel", t("cancel"), close),
      el("button", { class: "primary", "data-action": "send" }, t("report.send")),
    );
    const fields = [field(t("report.about"), about), field(t("report.note"), note)];
    const onsubmit = attempt(send, (text) => problem.replaceChildren(text));
    return [el("form", { class: "stack", onsubmit }, ...fields, problem, buttons)];
  });
}

/** @param {Profile} profile */
export function reportButton(profile) {
  return el(
    "p",
    {},
    button("report", t("report.title"), () => askWhat(profile), { class: "link" }),
  );
}
