/** The permanent page of a finished race. */

import { button, el } from "../../dom.js";
import { api, sharedUrl } from "../../net/api.js";
import { resultList } from "../../race-view/result-list.js";
import { resultsTable } from "../../race-view/results-table.js";
import { nameElement } from "../../text/format.js";
import { t } from "../../text/text.js";
import { shareOrCopy } from "../../ui/clipboard.js";
import { panel, sheet, show } from "../../ui/page.js";
import { fairnessPanel } from "./fairness.js";
import { replayOf } from "./replay.js";
import { recordOf, reviewLinks } from "./review.js";

/** @import {Result} from "../../net/messages.js" */

/** @param {string} raceId */
export async function open(raceId) {
  const [record, { player }, { challenges }] = await Promise.all([
    recordOf(raceId),
    api("me"),
    api(`races/${raceId}/challenges`),
  ]);
  const byName = (/** @type {Result} */ result) => nameElement(result, challenges);
  const answers =
    challenges.length > 0 && panel(t("challenge.list"), resultList(challenges, byName));
  const results = el(
    "section",
    { class: "panel" },
    resultsTable(record.standings, player?.id),
    reviewLinks(record, player?.id),
  );
  const title = `${t("review.replay")} · ${t("suits", { count: record.suits })}`;
  const share = button("share", t("share"), () => shareOrCopy(sharedUrl(`races/${raceId}`)));
  const top = el("div", { class: "row spread" }, el("h1", {}, title), share);
  const { element } = replayOf(record, new AbortController().signal);
  show(title, sheet("race", top, element, results, answers, fairnessPanel(record)));
}
