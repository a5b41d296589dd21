/** The player's result in the daily, and a way to share it without revealing the deal. */

import { button, el, fill } from "../../dom.js";
import { RUNS_TO_WIN } from "../../game/rules.js";
import { api, sharedUrl } from "../../net/api.js";
import { isClean, whyNotText } from "../../race-view/results-table.js";
import { resultTimeText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { shareOrCopy } from "../../ui/clipboard.js";

/** @import {DailyOverview, LeaderboardRow, OwnClub} from "../../net/messages.js" */

/**
 * Whether the visitor has seen the cards of today's deal.
 * @param {DailyOverview} overview
 * @param {number} suits
 */
export function hasBegun({ date, attempts }, suits) {
  return attempts.some((it) => it.date === date && it.suits === suits && it.phase !== "lobby");
}

/** @param {DailyOverview} overview */
export function streakText({ streak, best_streak }) {
  const days = t("days", { count: streak });
  const current = streak > 0 ? t("daily.streak", { days }) : t("daily.no_streak");
  const best = t("daily.best_streak", { days: t("days", { count: best_streak }) });
  return best_streak > streak ? `${current} (${best})` : current;
}

/**
 * @param {Pick<LeaderboardRow, "place" | "percentile" | "why_not">} own
 * @param {number} count
 */
export function placeText({ place, percentile, why_not }, count) {
  if (place === null) {
    return whyNotText({ why_not });
  }
  const text = t("daily.place", { place, count });
  return percentile ? `${text}, ${t("daily.percentile", { percent: percentile })}` : text;
}

/**
 * @param {string} date
 * @param {number} suits
 * @param {LeaderboardRow} own
 */
export function shareButton(date, suits, own) {
  const { best, status, time_ms, moves } = own;
  const said = t(`status.${status}`);
  const ending = status === "won" ? "" : `${said} · `;
  const lines = [
    `Spider Race · ${date} · ${t("suits", { count: suits })}`,
    "🟨".repeat(best.cleared) +
      "⬛".repeat(RUNS_TO_WIN - best.cleared) +
      (isClean(own) ? " ✨" : ""),
    `${ending}${resultTimeText(time_ms ?? 0)} · ${t("lane.moves", { count: moves })}`,
    whyNotText(own),
    sharedUrl(`daily?suits=${suits}&date=${date}`),
  ];
  return button("share", t("share"), () => shareOrCopy(lines.filter(Boolean).join("\n")));
}

/**
 * The place among clubmates comes first: in the club in which the most have played.
 * @param {LeaderboardRow} own
 * @param {number} count
 * @param {OwnClub[]} clubs
 * @param {number} suits
 */
function placeParts(own, count, clubs, suits) {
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

/**
 * @param {string} date
 * @param {number} suits
 */
export function dailyOutcome(date, suits) {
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
