/** A challenge link. It shows who is to be beaten, and nothing of the deal. */

import { cardPicture } from "../../board/card-picture.js";
import { button, el } from "../../dom.js";
import { api } from "../../net/api.js";
import { resultsTable } from "../../race-view/results-table.js";
import { t } from "../../text/text.js";
import { sheet, show } from "../../ui/page.js";
import { enterChallenge } from "../go-to.js";
import { NameField } from "../name-field.js";
import { canBeRaced, recordOf } from "../review/review.js";

/** @param {string} raceId */
export async function open(raceId) {
  const [{ standings, suits }, { player }] = await Promise.all([recordOf(raceId), api("me")]);
  const people = standings.filter(canBeRaced);
  const name = new NameField(player);
  const accept = name.before(() => enterChallenge(raceId));
  const screen = sheet(
    "outcome",
    el(
      "section",
      { class: "hero" },
      cardPicture("-- -- --", "fan"),
      el("h1", {}, t("challenge.title")),
      el("p", {}, t("challenge.text", { suits: t("suits", { count: suits }) })),
      name.element,
      button("accept", t("challenge.accept"), accept, { class: "primary large" }),
    ),
    el("section", { class: "panel" }, resultsTable(people, undefined)),
  );
  show(t("challenge.title"), screen);
}
