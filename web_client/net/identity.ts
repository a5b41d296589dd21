/** Which player this browser is. A player is created only when the visitor first takes a seat. */

import { prefer, preferences } from "../preferences.ts";
import { t } from "../text/text.ts";
import { api } from "./api.ts";
import type { Player } from "./messages.ts";

async function currentPlayer(): Promise<Player | null> {
  return (await api("me")).player;
}

function oneOf(words: string) {
  const choices = words.split(" ");
  return choices[Math.floor(Math.random() * choices.length)];
}

export function suggestedName() {
  return `${oneOf(t("name.adjectives"))} ${oneOf(t("name.animals"))}`;
}

/** The name that this player, or this newcomer, has typed and not yet played under. */
export function draftName(player: Player | null) {
  const draft = preferences.draftName;
  return draft?.player === (player?.id ?? null) ? draft.name : undefined;
}

async function named(player: Player | null, name: string | undefined): Promise<Player> {
  if (!player) {
    return api("players", { name: name ?? suggestedName() });
  }
  if (name === undefined || name === player.name) {
    return player;
  }
  return (await api("me", { name })).player;
}

/** Makes sure that this browser is a player, by that name or else by one that was typed earlier. */
export async function signIn(name?: string) {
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
