/** Results from different races, each leading to its race's page. */

import { el } from "../dom.js";
import { resultDayText, resultTimeText } from "../text/format.js";
import { t } from "../text/text.js";
import { outcomeText, whyNotLine } from "./results-table.js";

/** @import {Result} from "../net/messages.js" */

/**
 * @param {(Result & {sealed?: boolean})[]} results
 * @param {(result: Result) => Node | string} heading
 */
export function resultList(results, heading) {
  const rows = results.map((result) => {
    const day = resultDayText(result);
    const time = result.status === "won" ? ` · ${resultTimeText(result.time_ms ?? 0)}` : "";
    const about = el(
      "div",
      {},
      heading(result),
      el("small", {}, `${day} · ${outcomeText(result)}${time}`),
      whyNotLine(result),
    );
    const way = result.sealed
      ? el("small", {}, t("daily.sealed"))
      : el("a", { href: `races/${result.race}` }, t("results.title"));
    return el("li", {}, about, way);
  });
  return el("ul", { class: "listings" }, ...rows);
}
