import { sitePath } from "./net/api.js";
import { applyPreferences } from "./preferences.js";
import { showFailure, showNotice } from "./screens/notice.js";

/** @type {[RegExp, () => Promise<{open: (...parts: string[]) => unknown}>][]} */
const ROUTES = [
  [/^$/, () => import("./screens/home.js")],
  [/^rules$/, () => import("./screens/how-to-play.js")],
  [/^j\/([^/]+)\/?$/, () => import("./screens/join.js")],
  [/^races\/([\w-]+)\/?$/, () => import("./screens/race/race.js")],
  [/^races\/([\w-]+)\/solution$/, () => import("./screens/race/solution.js")],
  [/^races\/([\w-]+)\/analysis$/, () => import("./screens/race/analysis.js")],
  [/^races\/([\w-]+)\/challenge$/, () => import("./screens/race/challenge.js")],
  [/^ladder$/, () => import("./screens/player/ladder.js")],
  [/^transfer$/, () => import("./screens/player/transfer.js")],
  [/^p\/([\w-]+)$/, () => import("./screens/player/player.js")],
  [/^daily$/, () => import("./screens/daily/daily.js")],
  [/^r\/([\w-]+)\/overlay$/, () => import("./screens/overlay.js")],
  [/^r\/([\w-]+)\/?$/, () => import("./screens/room/room.js")],
];

async function openPage() {
  for (const [pattern, load] of ROUTES) {
    const match = pattern.exec(sitePath());
    if (match) {
      const screen = await load();
      await screen.open(...match.slice(1));
      return;
    }
  }
  showNotice("not_found");
}

applyPreferences();
openPage().catch(showFailure);
