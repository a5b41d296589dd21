/** A player's figures and charts in one suit mode. */

import { el } from "../../dom.ts";
import type { Profile, Totals } from "../../net/messages.ts";
import { clockText, dayText, resultTimeText } from "../../text/format.ts";
import { language, t } from "../../text/text.ts";
import { linePlot } from "../../ui/line-plot.ts";
import { suitPips } from "../suit-picker.ts";

function weeklyPlot(
  title: string,
  weeks: [number, number][],
  valueText: (value: number) => string,
) {
  const ends = [weeks[0], weeks[weeks.length - 1]];
  const dateOf = ([start]: number[]) =>
    dayText(new Date(start).toISOString().slice(0, 10), { day: "numeric", month: "short" });
  return weeks.length > 1 && linePlot(title, weeks, valueText, ends.map(dateOf));
}

/** Race by race, until it has more than one week. */
function ratingPlot(weeks: [number, number][], races: number[]) {
  const byRace = () => linePlot(t("plot.rating_by_race"), [...races.entries()], String, []);
  return weeklyPlot(t("plot.rating"), weeks, String) || (races.length > 1 && byRace());
}

function figures(
  { ratings, provisional }: Profile,
  { suits, races, wins, clean_wins, best_ms, median_ms }: Totals,
) {
  const share = (wins / races).toLocaleString(language, { style: "percent" });
  const rating = t(provisional.includes(suits) ? "figure.settling" : "figure.rating");
  const all = [
    [t("figure.games"), `${races}`],
    [t("figure.won"), share],
    [t("figure.clean"), wins > 0 && `${clean_wins}`],
    [t("figure.best"), best_ms !== null && resultTimeText(best_ms)],
    [t("figure.median"), median_ms !== null && resultTimeText(median_ms)],
    [rating, ratings[suits] !== undefined && `${ratings[suits]}`],
  ];
  const shown = all.map(
    ([label, value]) => value && el("div", {}, el("dt", {}, label), el("dd", {}, value)),
  );
  return el("dl", { class: "counts" }, ...shown);
}

export function modePanel(profile: Profile, totals: Totals) {
  const { suits } = totals;
  const { time_ms, accuracy, rating } = profile.charts[suits];
  const plots = [
    weeklyPlot(t("plot.time"), time_ms, clockText),
    weeklyPlot(t("plot.accuracy"), accuracy, (value) => `${Math.round(value)}%`),
    ratingPlot(rating, profile.rating_history[suits] ?? []),
  ];
  return el(
    "section",
    { class: "panel mode" },
    el("h2", { class: "row" }, t("suits", { count: suits }), suitPips(suits)),
    figures(profile, totals),
    ...plots,
    !plots[0] && el("p", { class: "aside" }, t("plot.later")),
    plots[0] && !plots[1] && el("p", { class: "aside" }, t("plot.needs_reviews")),
  );
}
