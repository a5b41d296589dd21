/** One line beside the lanes that tells what the others have just done. */

import { el } from "../../dom.ts";
import { happeningTo } from "../../game/news.ts";
import { leaderOf } from "../../game/ranking.ts";
import type { Session } from "../../net/session.ts";
import { colourOf } from "../../race-view/colours.ts";
import type { Lanes } from "../../race-view/lanes.ts";
import { playSound } from "../../race-view/sound.ts";
import { isRemoved, nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { repeat } from "../../ui/repeat.ts";
import { reactionText } from "./reactions.ts";

const SHOWN_MS = 4000;
/** Early in a race the lead changes with every turned card, so it is checked only this often. */
const LEAD_EVERY_MS = 2000;

export function newsLine(session: Session, lanes: Lanes, until: AbortSignal) {
  const line = el("p", { class: "news", role: "status" });
  let { standings, room } = session;
  let leader = leaderOf(standings)?.player;
  let timer = 0;
  /** Only one who was said to be gone is said to be back. */
  const missed = new Set();

  function tell(text: string, player?: string) {
    line.textContent = text;
    clearTimeout(timer);
    timer = setTimeout(() => line.replaceChildren(), SHOWN_MS);
    const about = session.standings.find((standing) => standing.player === player);
    const colour = about ? colourOf(about, session.standings) : "var(--gold)";
    line.style.setProperty("--colour", colour);
    if (about) {
      lanes.flash(about.player, colour);
    }
  }

  function followStandings() {
    for (const [index, standing] of session.standings.entries()) {
      const happening =
        standing !== session.own && !isRemoved(standing) && happeningTo(standings[index], standing);
      if (happening === "offline") {
        missed.add(standing.player);
      }
      if (happening && (happening !== "online" || missed.has(standing.player))) {
        const name = nameText(standing);
        tell(t(`news.${happening}`, { name, count: standing.best.cleared }), standing.player);
      }
      if (happening === "run" || happening === "won") {
        playSound("news");
      }
    }
    if (session.room.time_called && !room.time_called) {
      tell(t("news.time_called"));
    }
    if (session.room.phase === "running" && room.phase === "countdown") {
      playSound("start");
    }
    ({ standings, room } = session);
  }

  function followLead() {
    const now = leaderOf(session.standings);
    if (now && !isRemoved(now) && now.player !== leader && line.textContent === "") {
      leader = now.player;
      const name = nameText(now);
      tell(now === session.own ? t("news.own_lead") : t("news.lead", { name }), leader);
      if (now === session.own) {
        playSound("lead");
      }
    }
  }

  repeat(followLead, LEAD_EVERY_MS, until);
  session.changed.listen(followStandings, until);
  session.reacted.listen((said) => tell(reactionText(session, said), said.player), until);
  return line;
}
