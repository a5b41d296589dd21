/** Which player this browser is. A player is created only when the visitor first takes a seat. */

import { prefer, preferences } from "../preferences.js";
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
 * The name that this player, or this newcomer, has typed and not yet played under.
 * @param {Player | null} player
 */
export function draftName(player) {
  const draft = preferences.draftName;
  return draft?.player === (player?.id ?? null) ? draft.name : undefined;
}

/**
 * @param {Player | null} player
 * @param {string | undefined} name
 * @returns {Promise<Player>}
 */
async function named(player, name) {
  if (!player) {
    return api("players", { name: name ?? suggestedName() });
  }
  if (name === undefined || name === player.name) {
    return player;
  }
  return (await api("me", { name })).player;
}

/**
 * Makes sure that this browser is a player, by that name or else by one that was typed earlier.
 * @param {string} [name]
 */
export async function signIn(name) {
  const player = await currentPlayer();
  const signedIn = await named(player, name ?? draftName(player)).catch((error) => {
    // A draft that is refused must not bar a page that has no field to mend it in.
    if (name === undefined && ["bad_request", "not_allowed"].includes(error.refusal?.code)) {
      return named(player, undefined);
    }
    throw error;
  });
  prefer({ draftName: null });
  return signedIn;
}
