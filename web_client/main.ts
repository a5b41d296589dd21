import { RefusedError, sitePath, unreachable } from "./net/api.ts";
import { followUpgrades } from "./net/updates.ts";
import { applyPreferences } from "./preferences.ts";
import { showCalls } from "./screens/calls.ts";
import { showFailure, showNotice } from "./screens/notice.ts";
import { ignoreDoublePresses } from "./ui/presses.ts";

const ROUTES: [RegExp, () => Promise<{ open: (...parts: string[]) => unknown }>][] = [
  [/^$/, () => import("./screens/home/home.ts")],
  [/^rules$/, () => import("./screens/home/how-to-play.ts")],
  [/^learn$/, () => import("./screens/home/learn.ts")],
  [/^j\/([^/]+)\/?$/, () => import("./screens/hosting/join.ts")],
  [/^races\/([\w-]+)\/?$/, () => import("./screens/review/race.ts")],
  [/^races\/([\w-]+)\/solution$/, () => import("./screens/review/solution.ts")],
  [/^races\/([\w-]+)\/review$/, () => import("./screens/review/coach.ts")],
  [/^races\/([\w-]+)\/challenge$/, () => import("./screens/solo/challenge.ts")],
  [/^ladder$/, () => import("./screens/ratings/ladder.ts")],
  [/^transfer$/, () => import("./screens/accounts/transfer.ts")],
  [/^recover$/, () => import("./screens/accounts/recover.ts")],
  [/^welcome$/, () => import("./screens/accounts/welcome.ts")],
  [/^admin$/, () => import("./screens/console/console.ts")],
  [/^admin\/enter$/, () => import("./screens/console/enter.ts")],
  [/^admin\/races\/([\w-]+)$/, () => import("./screens/console/replay.ts")],
  [/^p\/([\w-]+)$/, () => import("./screens/profiles/player.ts")],
  [/^me$/, () => import("./screens/profiles/me.ts")],
  [/^clubs$/, () => import("./screens/clubs/list.ts")],
  [/^cj\/([^/]+)$/, () => import("./screens/clubs/invited.ts")],
  [/^c\/([\w-]+)$/, () => import("./screens/clubs/club.ts")],
  [/^c\/([\w-]+)\/members$/, () => import("./screens/clubs/members.ts")],
  [/^daily$/, () => import("./screens/daily/daily.ts")],
  [/^tournaments$/, () => import("./screens/tournaments/list.ts")],
  [/^tournaments\/new$/, () => import("./screens/tournaments/editor.ts")],
  [/^tj\/([^/]+)\/?$/, () => import("./screens/tournaments/invited.ts")],
  [/^t\/([\w-]+)\/edit$/, () => import("./screens/tournaments/editor.ts")],
  [/^t\/([\w-]+)\/overlay$/, () => import("./screens/tournaments/overlay.ts")],
  [/^t\/([\w-]+)\/?$/, () => import("./screens/tournaments/tournament.ts")],
  [/^r\/([\w-]+)\/overlay$/, () => import("./screens/room/overlay.ts")],
  [/^r\/([\w-]+)\/?$/, () => import("./screens/room/room.ts")],
];

/** The home page lists them all, and a room or a tournament decides for itself. */
const SHOWS_OWN_GAMES = /^$|^(j|r|t|tj)\//;
const IS_A_WAY_IN = /^(admin|welcome|recover|transfer)/;

async function openPage() {
  const [code, reason] = (document.body.dataset.refusal ?? "").split(" ");
  if (reason === "invite_opens_site") {
    const { welcome } = await import("./screens/accounts/welcome.ts");
    const invite = new URLSearchParams(location.search).get("invite") ?? sitePath().split("/")[1];
    welcome(invite, () => location.reload());
    return;
  }
  if (code) {
    throw new RefusedError({ code, reason, message: "" });
  }
  for (const [pattern, load] of ROUTES) {
    const match = pattern.exec(sitePath());
    if (match) {
      const screen = await load().catch(unreachable);
      await screen.open(...match.slice(1));
      if (!(SHOWS_OWN_GAMES.test(sitePath()) || IS_A_WAY_IN.test(sitePath()))) {
        showCalls();
      }
      return;
    }
  }
  showNotice("not_found");
}

// A page that the browser kept for Back has lost its socket, and may show an old name or game.
addEventListener("pageshow", (event) => event.persisted && location.reload());
applyPreferences();
followUpgrades();
ignoreDoublePresses();
openPage().catch(showFailure);
