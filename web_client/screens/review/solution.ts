/** The solver's win of a race's deal, on a table of its own. */

import { el } from "../../dom.ts";
import { t } from "../../text/text.ts";
import { countFromAddress, keepInAddress } from "../../ui/address.ts";
import { header, show } from "../../ui/page.ts";
import { showNotice } from "../notice.ts";
import { branchOf, LinePlayer } from "./line-player.ts";
import { backButton, recordOf } from "./review.ts";

export async function open(raceId: string) {
  const { cards, solution } = await recordOf(raceId);
  if (!solution) {
    showNotice("no_solution", backButton(raceId));
    return;
  }
  const player = new LinePlayer(raceId);
  const asked = countFromAddress("move");
  player.moved.listen((move) => keepInAddress({ move }));
  player.load(branchOf(cards, { actions: [] }, 0, solution), asked ?? 0);

  const title = t("solution.title");
  const words = [el("h1", {}, title), el("p", {}, t("solution.text")), player.counts];
  const side = el("aside", { class: "side story" }, ...words, player.offer);
  const felt = el("main", { class: "felt" }, player.view.element);
  const bar = header(null, backButton(raceId));
  show(title, el("div", { class: "table" }, bar, side, felt, player.controls));
  if (asked === null) {
    player.play();
  }
}
