import { api, siteUrl } from "../net/api.ts";
import { signIn } from "../net/identity.ts";
import type { MadeRoom, RoomLink } from "../net/messages.ts";
import { preferences } from "../preferences.ts";
import { fromAddress } from "../ui/address.ts";
import { attempt } from "../ui/toast.ts";

/**
 * Asks the server for a room, and opens it.
 * @param query "?ready" saves the press on "Ready".
 */
export async function enterRoom(path: string, body: object, query = "") {
  await signIn();
  const answer = (await api(path, body)) as RoomLink | MadeRoom;
  location.assign(siteUrl(`r/${"room" in answer ? answer.room : answer.id}${query}`));
}

/** An event handler that calls `enterRoom` and shows any refusal. */
export function goTo(path: string, body: object = {}, query: "" | "?ready" = "") {
  return attempt(() => enterRoom(path, body, query));
}

/** The one attempt at today's deal. */
export function enterDaily(suits: number, query?: "" | "?ready") {
  return enterRoom(`daily/${suits}/attempt`, {}, query);
}

/** The challenge's sender stays in the room's address, so that a rematch answers them too. */
export function enterChallenge(raceId: string) {
  const from = /^[\w-]+$/.exec(fromAddress("from") ?? "")?.[0];
  return enterRoom(`races/${raceId}/ghost`, { from }, from ? `?ready&from=${from}` : "?ready");
}

export function botRace(suits: number) {
  return enterRoom("rooms", { suits, bots: [preferences.botLevel], countdown_s: 3 }, "?ready");
}
