import { RefusedError, sitePath } from "./net/api.js";
import { applyPreferences } from "./preferences.js";
import { showCalls } from "./screens/calls.js";
import { showFailure, showNotice } from "./screens/notice.js";
import { ignoreDoublePresses } from "./ui/presses.js";

/** @type {[RegExp, () => Promise<{open: (...parts: string[]) => unknown}>][]} */
const ROUTES = [
  [/^$/, () => import("./screens/home/home.js")],
  [/^rules$/, () => import("./screens/home/how-to-play.js")],
  [/^learn$/, () => import("./screens/home/learn.js")],
  [/^j\/([^/]+)\/?$/, () => import("./screens/hosting/join.js")],
  [/^races\/([\w-]+)\/?$/, () => import("./screens/review/race.js")],
  [/^races\/([\w-]+)\/solution$/, () => import("./screens/review/solution.js")],
  [/^races\/([\w-]+)\/review$/, () => import("./screens/review/coach.js")],
  [/^races\/([\w-]+)\/challenge$/, () => import("./screens/solo/challenge.js")],
  [/^ladder$/, () => import("./screens/ratings/ladder.js")],
  [/^transfer$/, () => import("./screens/accounts/transfer.js")],
  [/^recover$/, () => import("./screens/accounts/recover.js")],
  [/^welcome$/, () => import("./screens/accounts/welcome.js")],
  [/^admin$/, () => import("./screens/console/console.js")],
  [/^admin\/enter$/, () => import("./screens/console/enter.js")],
  [/^admin\/races\/([\w-]+)$/, () => import("./screens/console/replay.js")],
  [/^p\/([\w-]+)$/, () => import("./screens/profiles/player.js")],
  [/^me$/, () => import("./screens/profiles/me.js")],
  [/^clubs$/, () => import("./screens/clubs/list.js")],
  [/^cj\/([^/]+)$/, () => import("./screens/clubs/invited.js")],
  [/^c\/([\w-]+)$/, () => import("./screens/clubs/club.js")],
  [/^c\/([\w-]+)\/members$/, () => import("./screens/clubs/members.js")],
  [/^daily$/, () => import("./screens/daily/daily.js")],
  [/^tournaments$/, () => import("./screens/tournaments/list.js")],
  [/^tournaments\/new$/, () => import("./screens/tournaments/editor.js")],
  [/^tj\/([^/]+)\/?$/, () => import("./screens/tournaments/invited.js")],
  [/^t\/([\w-]+)\/edit$/, () => import("./screens/tournaments/editor.js")],
  [/^t\/([\w-]+)\/overlay$/, () => import("./screens/tournaments/overlay.js")],
  [/^t\/([\w-]+)\/?$/, () => import("./screens/tournaments/tournament.js")],
  [/^r\/([\w-]+)\/overlay$/, () => import("./screens/room/overlay.js")],
  [/^r\/([\w-]+)\/?$/, () => import("./screens/room/room.js")],
];

/** The home page lists them all, and a room or a tournament decides for itself. */
const SHOWS_OWN_GAMES = /^$|^(j|r|t|tj)\//;
const IS_A_WAY_IN = /^(admin|welcome|recover|transfer)/;

async function openPage() {
  const [code, reason] = (document.body.dataset.refusal ?? "").split(" ");
  if (reason === "invite_opens_site") {
    const { welcome } = await import("./screens/accounts/welcome.js");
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
      const screen = await load();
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
ignoreDoublePresses();
openPage().catch(showFailure);
