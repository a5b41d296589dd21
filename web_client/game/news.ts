/** What is worth telling about a race, from its standings before and after. */

import type { Standing } from "../net/messages.ts";

type Happening = "won" | "resigned" | "run" | "offline" | "online";

export function happeningTo(before: Standing, after: Standing): Happening | null {
  if (after.status !== before.status) {
    return after.status === "won" || after.status === "resigned" ? after.status : null;
  }
  if (after.best.cleared > before.best.cleared) {
    return "run";
  }
  if (after.status === "playing" && after.online !== before.online) {
    return after.online ? "online" : "offline";
  }
  return null;
}
