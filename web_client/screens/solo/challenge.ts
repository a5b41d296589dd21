/** A challenge link. It shows who is to be beaten, and nothing of the deal. */

import { cardPicture } from "../../board/card-picture.ts";
import { button, el } from "../../dom.ts";
import { api } from "../../net/api.ts";
import { resultsTable } from "../../race-view/results-table.ts";
import { t } from "../../text/text.ts";
import { sheet, show } from "../../ui/page.ts";
import { enterChallenge } from "../go-to.ts";
import { NameField } from "../name-field.ts";
import { canBeRaced, recordOf } from "../review/review.ts";

export async function open(raceId: string) {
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
