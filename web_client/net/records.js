import { api } from "./api.js";

/** @param {string} raceId */
export function fetchRecord(raceId) {
  return api(`races/${raceId}`);
}
