/** All the boards of a recorded race, on one timeline. */

import { el } from "../../dom.ts";
import { Timeline } from "../../game/timeline.ts";
import type { RaceRecord } from "../../net/messages.ts";
import { BoardWall } from "../../race-view/board-wall.ts";
import { Lanes } from "../../race-view/lanes.ts";
import { ProgressChart } from "../../race-view/progress-chart.ts";
import { clockText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { Playback } from "../../ui/playback.ts";

const MOST_LANES = 8;

export function replayOf(record: RaceRecord, until: AbortSignal) {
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
