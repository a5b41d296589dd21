import { api } from "./api.js";

/** @import {Standing} from "./messages.js" */

/**
 * A race says once that it is an exercise. This copies that to its standings, as results have it.
 * @param {Standing[]} standings
 * @param {boolean} exercise
 */
export function withExercise(standings, exercise) {
  return standings.map((standing) => ({ ...standing, exercise }));
}

/** @param {string} raceId */
export async function fetchRecord(raceId) {
  const record = await api(`races/${raceId}`);
  record.standings = withExercise(record.standings, record.exercise);
  return record;
}
