/** A tournament's time and rules, in plain words. */

import { el, redraw } from "../../dom.js";
import { siteUrl } from "../../net/api.js";
import { hintsText } from "../../race-view/rule-sentences.js";
import { durationText, momentText, nameText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { panel } from "../../ui/page.js";

/** @import {Tournament, TournamentRules} from "../../net/messages.js" */
/** @import {TournamentFeed} from "../../net/tournament-feed.js" */

/** @type {Record<number, number>} */
const ROUND_MINUTES = { 1: 5, 2: 10, 4: 15 };

/**
 * The server's, where the host has set none.
 * @param {Pick<TournamentRules, "suits" | "format">} rules
 */
export function usualLimit({ suits, format }) {
  return 60 * ROUND_MINUTES[suits] * (format === "sprint" ? 2 : 1);
}

/** @param {TournamentRules} rules */
function limitText(rules) {
  return durationText(rules.time_limit_s ?? usualLimit(rules));
}

/** @param {Tournament} view */
export function summaryText({ options, format }) {
  const shape = format === "sprint" ? t("kind.sprint") : t("rounds", { count: options.rounds });
  const time = limitText(options);
  const length = format === "sprint" ? time : t("tournament.each", { time });
  return [shape, length, t("suits", { count: options.suits })].join(" · ");
}

/** @param {Tournament} view */
function sentences({ options, format, host }) {
  const { break_s, rounds } = options;
  const pause = break_s ? t("rounds.break", { time: durationText(break_s) }) : "";
  const ofRounds = [
    t("rounds.play"),
    t("rounds.points"),
    rounds > 1 && (break_s === null ? t("rounds.held") : pause),
  ];
  return [
    ...(format === "sprint" ? [t("sprint.play"), t("sprint.points")] : ofRounds),
    [hintsText(options.hints), t(`rule.undo.${options.undo}`)].join(" "),
    options.grade ? t(`rule.picked.${options.grade}`) : t("rule.picked"),
    t("tournament.host", { name: nameText(host) }),
  ];
}

/**
 * @param {TournamentFeed} feed
 * @param {AbortSignal} until
 */
export function rulesPanel(feed, until) {
  const list = el("ul", { class: "rules" });
  feed.watch(() => {
    const { options, host } = feed.view;
    redraw(list, [options, host], () =>
      sentences(feed.view).map((text) => text && el("li", {}, text)),
    );
  }, until);
  const section = panel(t("tournament.rules"), list);
  section.classList.add("how-played");
  return section;
}

/**
 * When it starts, in the visitor's time zone.
 * @param {TournamentFeed} feed
 * @param {AbortSignal} [until]
 */
export function startLine(feed, until) {
  const line = el("p", { class: "start-line" });
  feed.watch(() => {
    const { id, phase, options } = feed.view;
    const { starts_at, repeat } = options;
    line.hidden = phase !== "scheduled" || !starts_at;
    const file = {
      href: siteUrl(`api/v1/tournaments/${id}/calendar.ics`).href,
      "data-action": "calendar",
      download: true,
    };
    redraw(line, [starts_at, repeat], () => [
      starts_at && t("tournament.at", { moment: momentText(Date.parse(starts_at)) }),
      " ",
      repeat && t(`tournament.repeats.${repeat}`),
      " ",
      el("a", file, t("tournament.calendar")),
    ]);
  }, until);
  return line;
}
