/** The screen before a daily. The day's one attempt is used only when the button is pressed. */

import { cardPicture } from "../../board/card-picture.ts";
import { button, el, redraw } from "../../dom.ts";
import type { Session } from "../../net/session.ts";
import { commitmentNote, sentences } from "../../race-view/rule-sentences.ts";
import { dayText, nameElement, nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { sheet, show } from "../../ui/page.ts";
import { askForName } from "../accounts/name-dialog.ts";

/** Offers a change of name: one who came by a link has a random name, and it will be public. */
function nameLine(session: Session, until: AbortSignal) {
  const line = el("p", { class: "row centre" });
  session.watch(() => {
    const [seat] = session.room.seats;
    redraw(line, seat && nameText(seat), () => [
      t("daily.start.name"),
      seat && nameElement(seat),
      button("rename", t("name.rename"), () => askForName(seat.name), { class: "link" }),
    ]);
  }, until);
  return line;
}

export function openDailyStart(session: Session, until: AbortSignal) {
  const { room } = session;
  const title = `${t("daily.title")}: ${dayText(room.date ?? "")}`;
  const start = button("ready", t("daily.start"), () => session.send("ready"), {
    class: "primary large",
  });
  const rules = sentences(room).map((sentence) => el("li", {}, sentence));
  const screen = sheet(
    "notice",
    cardPicture("-- -- --", "fan"),
    el("h1", {}, title),
    el("p", {}, t("daily.start.text")),
    nameLine(session, until),
    start,
    el("a", { href: "daily" }, t("daily.open")),
    el("ul", { class: "rules aside" }, ...rules),
    commitmentNote(room),
  );
  show(title, screen);
}
