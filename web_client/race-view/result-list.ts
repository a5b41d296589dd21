/** Results from different races, each leading to its race's page. */

import { el } from "../dom.ts";
import type { Result } from "../net/messages.ts";
import { resultDayText, resultTimeText } from "../text/format.ts";
import { t } from "../text/text.ts";
import { outcomeText, whyNotLine } from "./results-table.ts";

export function resultList(
  results: (Result & { sealed?: boolean })[],
  heading: (result: Result) => Node | string,
) {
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
