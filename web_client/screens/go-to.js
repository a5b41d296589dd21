import { api, siteUrl } from "../net/api.js";
import { signIn } from "../net/identity.js";
import { preferences } from "../preferences.js";
import { fromAddress } from "../ui/address.js";
import { attempt } from "../ui/toast.js";

/** @import {MadeRoom, RoomLink} from "../net/messages.js" */

/**
 * Asks the server for a room, and opens it.
 * @param {string} path
 * @param {object} body
 * @param {string} [query] "?ready" saves the press on "Ready".
 */
export async function enterRoom(path, body, query = "") {
  await signIn();
  const answer = /** @type {RoomLink | MadeRoom} */ (await api(path, body));
  location.assign(siteUrl(`r/${"room" in answer ? answer.room : answer.id}${query}`));
}

/**
 * An event handler that calls `enterRoom` and shows any refusal.
 * @param {string} path
 * @param {object} [body]
 * @param {"" | "?ready"} [query]
 */
export function goTo(path, body = {}, query = "") {
  return attempt(() => enterRoom(path, body, query));
}

/**
 * The one attempt at today's deal.
 * @param {number} suits
 * @param {"" | "?ready"} [query]
 */
export function enterDaily(suits, query) {
  return enterRoom(`daily/${suits}/attempt`, {}, query);
}

/**
 * The challenge's sender stays in the room's address, so that a rematch answers them too.
 * @param {string} raceId
 */
export function enterChallenge(raceId) {
  const from = /^[\w-]+$/.exec(fromAddress("from") ?? "")?.[0];
  return enterRoom(`races/${raceId}/ghost`, { from }, from ? `?ready&from=${from}` : "?ready");
}

/** @param {number} suits */
export function botRace(suits) {
  return enterRoom("rooms", { suits, bots: [preferences.botLevel], countdown_s: 3 }, "?ready");
}
