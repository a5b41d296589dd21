/** A finished race's lasting page. */

import { button, el } from "../../dom.js";
import { api, sharedUrl } from "../../net/api.js";
import { shareOrCopy } from "../../parts/clipboard.js";
import { sheet, show } from "../../parts/page.js";
import { resultsTable } from "../../parts/results-table.js";
import { t } from "../../text/text.js";
import { fairnessPanel } from "./fairness.js";
import { replayOf } from "./replay.js";
import { recordOf, reviewLinks } from "./review.js";

/** @param {string} raceId */
export async function open(raceId) {
  const [record, { player }] = await Promise.all([recordOf(raceId), api("me")]);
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
  show(title, sheet("race", top, element, results, fairnessPanel(record)));
}
