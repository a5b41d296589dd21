/** All the boards of a recorded race, on one timeline. */

import { el } from "../../dom.js";
import { Timeline } from "../../game/timeline.js";
import { BoardWall } from "../../race-view/board-wall.js";
import { Lanes } from "../../race-view/lanes.js";
import { ProgressChart } from "../../race-view/progress-chart.js";
import { clockText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { Playback } from "../../ui/playback.js";

/** @import {RaceRecord} from "../../net/messages.js" */

const MOST_LANES = 8;

/**
 * @param {RaceRecord} record
 * @param {AbortSignal} until
 */
export function replayOf(record, until) {
  const timelines = record.standings.map((result) => new Timeline(record, result));
  const stops = [...new Set(timelines.flatMap((timeline) => timeline.stops))].sort((a, b) => a - b);
  const end = stops[stops.length - 1];
  const playback = new Playback(stops, (time) => `${clockText(time)} / ${clockText(end)}`, until);
  const wall = new BoardWall(until);
  const lanes = new Lanes();
  const chart = new ProgressChart(until);
  const courses = record.standings.map(({ player }, index) => [
    player,
    timelines[index].milestones,
  ]);
  chart.show(record.standings, Object.fromEntries(courses), end);
  chart.picked.listen((time) => playback.seek(time));

  let shownStop = -1;
  playback.moved.listen(({ position, jumped }) => {
    const stop = stops.findLast((each) => each <= position) ?? 0;
    if (stop !== shownStop) {
      shownStop = stop;
      const boards = timelines.map((timeline) => timeline.at(stop));
      const standings = boards.map(({ standing }) => standing);
      wall.show(boards, standings, !jumped);
      lanes.show(standings, undefined, MOST_LANES);
    }
    lanes.tick(position);
    chart.pointAt(position);
  });
  playback.seek(0);

  const parts = [wall.element, lanes.element, chart.element, playback.element];
  const element = el("section", { class: "replay", "aria-label": t("review.replay") }, ...parts);
  return { element, playback };
}
