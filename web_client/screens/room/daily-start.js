/** Before a daily attempt: nothing is spent until the button is pressed. */

import { button, el } from "../../dom.js";
import { cardPicture } from "../../parts/card-picture.js";
import { sheet, show } from "../../parts/page.js";
import { dayText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { sentences } from "./room-rules.js";

/** @import {Session} from "../../net/session.js" */

/** @param {Session} session */
export function openDailyStart(session) {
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
    el(
      "div",
      { class: "row centre" },
      session.you && start,
      el("a", { href: "daily" }, t("daily.open")),
    ),
    el("ul", { class: "rules aside" }, ...rules),
    el("p", { class: "aside" }, t("fair.commitment.before"), " ", el("code", {}, room.commitment)),
  );
  show(title, screen);
}
