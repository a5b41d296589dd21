/** A player against their own best time: during a game, and after it. */

import { el, setText } from "../../dom.ts";
import { msBehind } from "../../game/pace.ts";
import { api } from "../../net/api.ts";
import type { Session } from "../../net/session.ts";
import { clockText, resultTimeText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { onTick } from "./clock.ts";

/** A deal that somebody chose may be known, so its times are compared with nothing. */
async function bestFor({ room, own }: Session) {
  const answer = own && !room.chosen && (await api(`me/best/${room.suits}`).catch(() => null));
  return answer ? answer.best : null;
}

export function paceBadge(session: Session, until: AbortSignal) {
  const [gap, label] = [el("b"), el("small")];
  const badge = el("span", { class: "pace", hidden: true }, gap, label);
  bestFor(session).then((best) => {
    if (!best || until.aborted) {
      return;
    }
    const tick = (clockMs: number) => {
      const behindMs = session.own ? msBehind(session.own.best, clockMs, best.milestones) : 0;
      badge.hidden = Math.abs(behindMs) < 1000;
      badge.classList.toggle("ahead", behindMs < 0);
      setText(gap, (behindMs < 0 ? "−" : "+") + clockText(Math.abs(behindMs)));
      setText(label, t("pace.label"));
    };
    onTick(session, tick, until);
  });
  return badge;
}

/** Its line is there from the start for any winner, so that it moves no button when it fills. */
export function bestLine(session: Session) {
  const { race, chosen } = session.room;
  if (session.own?.status !== "won" || chosen) {
    return null;
  }
  const line = el("p", { class: "personal-best" });
  bestFor(session).then((best) => {
    if (best?.race !== race) {
      setText(line, best ? t("best.stands", { time: resultTimeText(best.time_ms) }) : "");
      return;
    }
    const gain = best.before_ms === null ? "" : resultTimeText(best.before_ms - best.time_ms);
    line.classList.add("new");
    setText(line, gain ? t("best.new", { time: gain }) : t("best.first"));
  });
  return line;
}
