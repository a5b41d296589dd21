/** A finished race's lasting page. */

import { el } from "../../dom.js";
import { api } from "../../net/api.js";
import { sheet, show } from "../../parts/page.js";
import { resultsTable } from "../../parts/results-table.js";
import { t } from "../../text/text.js";
import { fairnessPanel } from "./fairness.js";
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
  const title = t("results.title");
  show(title, sheet("outcome", el("h1", {}, title), results, fairnessPanel(record)));
}
