/** Tells a player that a result of theirs is held or struck, why, and how to ask for a look. */

import { button, el, fill } from "../dom.ts";
import { api } from "../net/api.ts";
import type { OwnHold } from "../net/messages.ts";
import { kindText } from "../text/format.ts";
import { t } from "../text/text.ts";
import { attempt } from "../ui/toast.ts";

function holdNote({ race, reason, kind, suits, has_asked, is_decided }: OwnHold) {
  const next = el("p", { role: "status" });
  const ask = attempt(async () => {
    await api(`races/${race}/ask-for-a-look`, {});
    fill(next, t("hold.asked"));
  });
  if (is_decided || has_asked) {
    fill(next, t(is_decided ? "hold.upheld" : "hold.asked"));
  } else {
    fill(next, button("ask-for-a-look", t("hold.ask"), ask));
  }
  return el(
    "section",
    { class: "panel hold" },
    el("h2", {}, t(is_decided ? "hold.title.struck" : "hold.title")),
    el("p", { class: "aside" }, [kindText(kind), t("suits", { count: suits })].join(" · ")),
    reason && el("p", {}, t(`hold.${reason}`), " ", !is_decided && t("hold.text")),
    next,
  );
}

/**
 * It fills itself once the server has answered, and takes no space if nothing is held.
 * @param race Only that one.
 */
export function holdNotes(race?: string | null) {
  const notes = el("div", { class: "stack hold-notes wide" });
  api("me/holds").then(
    ({ holds }) => fill(notes, ...holds.filter((it) => !race || it.race === race).map(holdNote)),
    () => {},
  );
  return notes;
}
