/** A tournament's time and rules, in plain words. */

import { el, redraw } from "../../dom.ts";
import { siteUrl } from "../../net/api.ts";
import type { Tournament, TournamentRules } from "../../net/messages.ts";
import type { TournamentFeed } from "../../net/tournament-feed.ts";
import { hintsText } from "../../race-view/rule-sentences.ts";
import { durationText, momentText, nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { panel } from "../../ui/page.ts";

const ROUND_MINUTES: Record<number, number> = { 1: 5, 2: 10, 4: 15 };

/** The server's, where the host has set none. */
export function usualLimit({ suits, format }: Pick<TournamentRules, "suits" | "format">) {
  return 60 * ROUND_MINUTES[suits] * (format === "sprint" ? 2 : 1);
}

function limitText(rules: TournamentRules) {
  return durationText(rules.time_limit_s ?? usualLimit(rules));
}

export function summaryText({ options, format }: Tournament) {
  const shape = format === "sprint" ? t("kind.sprint") : t("rounds", { count: options.rounds });
  const time = limitText(options);
  const length = format === "sprint" ? time : t("tournament.each", { time });
  return [shape, length, t("suits", { count: options.suits })].join(" · ");
}

function sentences({ options, format, host }: Tournament) {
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

export function rulesPanel(feed: TournamentFeed, until: AbortSignal) {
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

/** When it starts, in the visitor's time zone. */
export function startLine(feed: TournamentFeed, until?: AbortSignal) {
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
