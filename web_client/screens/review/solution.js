import { boardsOf } from "../../game/replay.js";
import { t } from "../../text/text.js";
import { showNotice } from "../notice.js";
import { backButton, showLine } from "./line-screen.js";
import { recordOf } from "./review.js";

/** @param {string} raceId */
export async function open(raceId) {
  const { cards, solution } = await recordOf(raceId);
  if (!solution) {
    showNotice("no_solution", backButton(raceId));
    return;
  }
  const boards = boardsOf(cards, solution);
  const words = { title: t("solution.title"), text: t("solution.text") };
  showLine(raceId, { ...words, boards, keep: 0, line: solution });
}
