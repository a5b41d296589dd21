/** The player's result in the daily, and a way to share it without revealing the deal. */

import { button, el } from "../../dom.js";
import { RUNS_TO_WIN } from "../../game/rules.js";
import { api, sharedUrl } from "../../net/api.js";
import { resultTimeText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { shareOrCopy } from "../../ui/clipboard.js";

/** @import {DailyOverview, LeaderboardRow} from "../../net/messages.js" */

/** @param {DailyOverview} overview */
export function streakText({ streak, best_streak }) {
  const days = t("days", { count: streak });
  const current = streak > 0 ? t("daily.streak", { days }) : t("daily.no_streak");
  const best = t("daily.best_streak", { days: t("days", { count: best_streak }) });
  return best_streak > streak ? `${current} (${best})` : current;
}

/**
 * @param {Pick<LeaderboardRow, "place" | "percentile">} own
 * @param {number} count
 */
export function placeText({ place, percentile }, count) {
  if (place === null) {
    return t("hold.short");
  }
  const text = t("daily.place", { place, count });
  return percentile ? `${text}, ${t("daily.percentile", { percent: percentile })}` : text;
}

/**
 * @param {string} date
 * @param {number} suits
 * @param {LeaderboardRow} own
 */
export function shareButton(date, suits, { best, time_ms, moves }) {
  const lines = [
    `Spider Race · ${date} · ${t("suits", { count: suits })}`,
    "🟨".repeat(best.cleared) + "⬛".repeat(RUNS_TO_WIN - best.cleared),
    `${resultTimeText(time_ms ?? 0)} · ${t("lane.moves", { count: moves })}`,
    sharedUrl(`daily?suits=${suits}&date=${date}`),
  ];
  return button("share", t("share"), () => shareOrCopy(lines.join("\n")));
}

/**
 * @param {string} date
 * @param {number} suits
 */
export function dailyOutcome(date, suits) {
  const href = `daily?suits=${suits}&date=${date}`;
  const link = { class: "button primary", "data-action": "leaderboard", href };
  // Both have their space from the start, so that the link doesn't move from under a finger.
  const place = el("p", { class: "late-line" });
  const share = el("button", { type: "button", disabled: true }, t("share"));
  const ways = el("div", { class: "row centre" }, el("a", link, t("daily.leaderboard")), share);
  api(`daily/${suits}?date=${date}`).then(
    ({ you, entrants }) => {
      if (you) {
        place.textContent = placeText(you, entrants);
        share.replaceWith(shareButton(date, suits, you));
      }
    },
    () => {},
  );
  return el("div", { class: "stack daily-outcome" }, place, ways);
}
