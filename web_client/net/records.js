import { api } from "./api.js";

/**
 * A race's record, with `removed` marked on its standings as a room marks it.
 * @param {string} raceId
 */
export async function fetchRecord(raceId) {
  const record = await api(`races/${raceId}`);
  for (const standing of record.standings) {
    standing.removed = record.removed.includes(standing.player);
  }
  return record;
}
