/** The permanent page of a finished race. */

import { button, el, icon } from "../../dom.ts";
import { api, sharedUrl } from "../../net/api.ts";
import type { RaceRecord } from "../../net/messages.ts";
import { headline } from "../../race-view/headline.ts";
import { ratingChanges } from "../../race-view/rating-changes.ts";
import { resultList } from "../../race-view/result-list.ts";
import { resultsTable } from "../../race-view/results-table.ts";
import { dayText, kindText, nameElement } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { countFromAddress, fromAddress, keepInAddress } from "../../ui/address.ts";
import { shareOrCopy } from "../../ui/clipboard.ts";
import { panel, sheet, show } from "../../ui/page.ts";
import { fairnessPanel } from "./fairness.ts";
import { replayOf } from "./replay.ts";
import { recordOf, reviewLinks } from "./review.ts";

function aboutText({ kind, rated, suits, date, grade }: RaceRecord) {
  const parts = [kindText(kind, rated), date && dayText(date), t("suits", { count: suits })];
  return [...parts, grade && t(`grade.of.${grade}`)].filter(Boolean).join(" · ");
}

export async function open(raceId: string) {
  const [record, { player }, { challenges }] = await Promise.all([
    recordOf(raceId),
    api("me"),
    api(`races/${raceId}/challenges`),
  ]);
  const { changes } = record.rated ? await api(`races/${raceId}/ratings`) : { changes: [] };
  const answers =
    challenges.length > 0 && panel(t("challenge.list"), resultList(challenges, nameElement));
  const results = el(
    "section",
    { class: "panel" },
    resultsTable(record.standings, player?.id),
    ratingChanges(changes, record.standings),
    reviewLinks(record, player?.id),
  );
  const { element, playback } = replayOf(record, new AbortController().signal);
  const watch = () => {
    element.scrollIntoView({ block: "end" });
    playback.playFromStart();
  };
  const ways = el(
    "div",
    { class: "row" },
    button("watch", [icon("play"), t("review.watch")], watch, { class: "primary" }),
    button("share", t("share"), () => shareOrCopy(sharedUrl(`races/${raceId}`))),
  );
  const title = headline(record.standings, player?.id, record.date === null);
  const words = el("div", {}, el("h1", {}, title), el("p", { class: "aside" }, aboutText(record)));
  const top = el("div", { class: "row spread" }, words, ways);
  show(title, sheet("race", top, results, element, answers, fairnessPanel(record)));

  const moment = countFromAddress("t");
  playback.seek(moment ?? playback.end);
  playback.moved.listen(({ position }) => {
    keepInAddress({ t: position < playback.end ? Math.round(position) : null });
  });
  if (fromAddress("play") !== null) {
    keepInAddress({ play: null });
    watch();
  } else if (moment !== null) {
    element.scrollIntoView({ block: "end" });
  }
}
