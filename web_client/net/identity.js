/** Which player this browser is. A player is created only when the visitor first takes a seat. */

import { t } from "../text/text.js";
import { api } from "./api.js";

/** @import {Player} from "./messages.js" */

/** @returns {Promise<Player | null>} */
async function currentPlayer() {
  return (await api("me")).player;
}

/** @param {string} words */
function oneOf(words) {
  const choices = words.split(" ");
  return choices[Math.floor(Math.random() * choices.length)];
}

export function suggestedName() {
  return `${oneOf(t("name.adjectives"))} ${oneOf(t("name.animals"))}`;
}

/**
 * Makes sure that this browser is a player, and by that name if one is given.
 * @param {string} [name]
 * @returns {Promise<Player>}
 */
export async function signIn(name) {
  const player = await currentPlayer();
  if (!player) {
    return api("players", { name: name ?? suggestedName() });
  }
  if (name === undefined || name === player.name) {
    return player;
  }
  return (await api("me", { name })).player;
}
