/** Tells the operator about a player's name, or one of their results. */

import { button, el } from "../../dom.js";
import { api } from "../../net/api.js";
import { signIn } from "../../net/identity.js";
import { kindText, resultDayText, resultTimeText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { openForm } from "../../ui/dialog.js";
import { field, select } from "../../ui/fields.js";
import { toast } from "../../ui/toast.js";

/** @import {Profile} from "../../net/messages.js" */

const LONGEST_NOTE = 300;

/**
 * @param {Profile["races"][number]} result
 * @returns {[string | null, string]}
 */
function choiceOf(result) {
  const { race, kind, rated, suits, time_ms } = result;
  const day = resultDayText(result);
  const facts = [
    day,
    kindText(kind, rated),
    t("suits", { count: suits }),
    resultTimeText(time_ms ?? 0),
  ];
  return [race, facts.join(" · ")];
}

/** @param {Profile} profile */
function askWhat({ id, races }) {
  /** @type {string | null} */
  let race = null;
  const about = select("about", [[null, t("report.name")], ...races.map(choiceOf)], race, (it) => {
    race = it;
  });
  const note = el("textarea", { name: "note", maxlength: LONGEST_NOTE, rows: 3, dir: "auto" });

  async function send() {
    await signIn();
    await api("reports", { player: id, race, note: note.value });
    toast(t("report.sent"));
  }

  const purpose = { title: t("report.title"), action: "send", label: t("report.send") };
  openForm(purpose, [field(t("report.about"), about), field(t("report.note"), note)], send);
}

/** @param {Profile} profile */
export function reportButton(profile) {
  return el(
    "p",
    {},
    button("report", t("report.title"), () => askWhat(profile), { class: "link" }),
  );
}
