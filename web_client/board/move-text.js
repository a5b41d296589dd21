/** A move in a few signs, for a sentence about it. */

import { SUITS } from "../game/rules.js";
import { preferences } from "../preferences.js";
import { t } from "../text/text.js";
import { rankText } from "./card-face.js";

/** @import {Board, Face, Move} from "../game/rules.js" */

// Without the selector, phones would draw them as emoji.
const PIPS = [..."♠♥♦♣"].map((pip) => `${pip}\ufe0e`);

/** @param {Face | undefined} face */
function cardText(face) {
  const rank = face && rankText(face[0], preferences.russianFaces);
  return face ? rank + PIPS[SUITS.indexOf(face[1])] : "";
}

/**
 * @param {Board} board Before the move.
 * @param {Move | "deal"} move
 */
export function moveText(board, move) {
  if (move === "deal") {
    return t("move.deal");
  }
  const [from, to, count] = move;
  const cards = board.columns[from].up.slice(-count);
  const moved = count > 1 ? `${cardText(cards[0])}–${cardText(cards.at(-1))}` : cardText(cards[0]);
  const onto = cardText(board.columns[to].up.at(-1));
  return t(onto ? "move.onto" : "move.into_gap", { moved, onto });
}
