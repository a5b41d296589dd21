/** The player's result in the daily, and a way to share it without revealing the deal. */

import { button, el, fill } from "../../dom.ts";
import { RUNS_TO_WIN } from "../../game/rules.ts";
import { api, sharedUrl } from "../../net/api.ts";
import type { DailyOverview, LeaderboardRow, OwnClub } from "../../net/messages.ts";
import { isClean, whyNotText } from "../../race-view/results-table.ts";
import { resultTimeText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { shareOrCopy } from "../../ui/clipboard.ts";
import { SITE } from "../../ui/page.ts";

/** Whether the visitor has seen the cards of today's deal. */
export function hasBegun({ date, attempts }: DailyOverview, suits: number) {
  return attempts.some((it) => it.date === date && it.suits === suits && it.phase !== "lobby");
}

export function streakText({ streak, best_streak }: DailyOverview) {
  const days = t("days", { count: streak });
  const current = streak > 0 ? t("daily.streak", { days }) : t("daily.no_streak");
  const best = t("daily.best_streak", { days: t("days", { count: best_streak }) });
  return best_streak > streak ? `${current} (${best})` : current;
}

export function placeText(
  { place, percentile, why_not }: Pick<LeaderboardRow, "place" | "percentile" | "why_not">,
  count: number,
) {
  if (place === null) {
    return whyNotText({ why_not });
  }
  const text = t("daily.place", { place, count });
  return percentile ? `${text}, ${t("daily.percentile", { percent: percentile })}` : text;
}

export function shareButton(date: string, suits: number, own: LeaderboardRow) {
  const { best, status, time_ms, moves } = own;
  const said = t(`status.${status}`);
  const ending = status === "won" ? "" : `${said} · `;
  const lines = [
    `${SITE} · ${date} · ${t("suits", { count: suits })}`,
    "🟨".repeat(best.cleared) +
      "⬛".repeat(RUNS_TO_WIN - best.cleared) +
      (isClean(own) ? " ✨" : ""),
    `${ending}${resultTimeText(time_ms ?? 0)} · ${t("lane.moves", { count: moves })}`,
    whyNotText(own),
    sharedUrl(`daily?suits=${suits}&date=${date}`),
  ];
  return button("share", t("share"), () => shareOrCopy(lines.filter(Boolean).join("\n")));
}

/** The place among clubmates comes first: in the club in which the most have played. */
function placeParts(own: LeaderboardRow, count: number, clubs: OwnClub[], suits: number) {
  const [club] = clubs.filter(({ place }) => place).sort((a, b) => b.played - a.played);
  if (!club) {
    return [placeText(own, count)];
  }
  const link = el(
    "a",
    { class: "among-clubmates", href: `c/${club.id}?suits=${suits}` },
    `${t("daily.place", { place: club.place ?? "", count: club.played })}: `,
    el("bdi", {}, club.name),
  );
  return [link, t("daily.overall", { place: own.place ?? "", count })];
}

export function dailyOutcome(date: string, suits: number) {
  const href = `daily?suits=${suits}&date=${date}`;
  const link = { class: "button primary", "data-action": "leaderboard", href };
  // Both have their space from the start, so that the link doesn't move from under a finger.
  const place = el("p", { class: "late-line two" });
  const share = el("button", { type: "button", disabled: true }, t("share"));
  const ways = el("div", { class: "row centre" }, el("a", link, t("daily.leaderboard")), share);
  const answers = Promise.all([
    api(`daily/${suits}?date=${date}`),
    api(`me/clubs?suits=${suits}&date=${date}`),
  ]);
  answers.then(
    ([{ you, entrants }, { clubs }]) => {
      if (you) {
        fill(place, ...placeParts(you, entrants, clubs, suits));
        share.replaceWith(shareButton(date, suits, you));
      }
    },
    () => {},
  );
  return el("div", { class: "stack daily-outcome" }, place, ways);
}
