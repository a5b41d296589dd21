/** The bots of a room, among its seats. */

import { button, el, icon } from "../../dom.ts";
import type { Bot } from "../../net/messages.ts";
import type { Session } from "../../net/session.ts";
import { botNote, LEVELS, nameElement } from "../../text/format.ts";
import { t } from "../../text/text.ts";

const MOST_BOTS = 3;

export function ghostRows(session: Session) {
  const { standings, room, isHost } = session;
  const seat = (bots: readonly Bot[]) => session.send("options", { options: { bots } });
  const { bots } = room.options;
  const rows = standings
    .filter((standing) => standing.ghost)
    .map((standing, index) => {
      const remove = () => seat(bots.filter((_, other) => other !== index));
      return el(
        "li",
        { class: "seat", "data-state": "ready" },
        nameElement(standing),
        el("span", { class: "state" }, standing.bot ? botNote(standing.bot) : t("status.ready")),
        isHost &&
          button("unseat-bot", icon("cross"), remove, { class: "quiet", "aria-label": t("kick") }),
      );
    });
  const adders = LEVELS.map((level) =>
    button(`add-${level}`, t(`bot.level.${level}`), () => seat([...bots, level]), {
      class: "link",
    }),
  );
  const mayAdd = isHost && bots.length < MOST_BOTS;
  return [...rows, mayAdd && el("li", { class: "row aside" }, t("bot.add"), ...adders)];
}
