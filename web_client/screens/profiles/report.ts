/** Tells the operator about a player's name, or one of their results. */

import { button, el } from "../../dom.ts";
import { api } from "../../net/api.ts";
import { signIn } from "../../net/identity.ts";
import type { Profile } from "../../net/messages.ts";
import { kindText, resultDayText, resultTimeText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { openForm } from "../../ui/dialog.ts";
import { field, select } from "../../ui/fields.ts";
import { toast } from "../../ui/toast.ts";

const LONGEST_NOTE = 300;

function choiceOf(result: Profile["races"][number]): [string | null, string] {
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

function askWhat({ id, races }: Profile) {
  let race: string | null = null;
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

export function reportButton(profile: Profile) {
  return el(
    "p",
    {},
    button("report", t("report.title"), () => askWhat(profile), { class: "link" }),
  );
}
