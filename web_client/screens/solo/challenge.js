/** A challenge link. It shows who is to be beaten, and nothing of the deal. */

import { cardPicture } from "../../board/card-picture.js";
import { button, el } from "../../dom.js";
import { resultsTable } from "../../race-view/results-table.js";
import { t } from "../../text/text.js";
import { sheet, show } from "../../ui/page.js";
import { goTo } from "../go-to.js";
import { recordOf } from "../review/review.js";

/** @param {string} raceId */
export async function open(raceId) {
  const { standings, struck, suits } = await recordOf(raceId);
  const people = standings.filter(
    ({ player, ghost, removed }) => !ghost && !removed && !struck.includes(player),
  );
  const accept = goTo(`races/${raceId}/ghost`, {}, "?ready");
  const screen = sheet(
    "outcome",
    el(
      "section",
      { class: "hero" },
      cardPicture("-- -- --", "fan"),
      el("h1", {}, t("challenge.title")),
      el("p", {}, t("challenge.text", { suits: t("suits", { count: suits }) })),
      button("accept", t("challenge.accept"), accept, { class: "primary large" }),
    ),
    el("section", { class: "panel" }, resultsTable(people, undefined)),
  );
  show(t("challenge.title"), screen);
}
