import { api } from "./api.ts";
import type { Standing } from "./messages.ts";

/** A race says once that it is an exercise. This copies that to its standings, as results have it. */
export function withExercise(standings: Standing[], exercise: boolean) {
  return standings.map((standing) => ({ ...standing, exercise }));
}

export async function fetchRecord(raceId: string) {
  const record = await api(`races/${raceId}`);
  record.standings = withExercise(record.standings, record.exercise);
  return record;
}
