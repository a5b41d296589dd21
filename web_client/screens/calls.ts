/** Calls a visitor back to a race whose clock runs, or to a rematch, from wherever they are. */

import { el, redraw } from "../dom.ts";
import { api, sitePath } from "../net/api.ts";
import { t } from "../text/text.ts";
import { alertIfHidden, callBar } from "../ui/page.ts";
import { repeat } from "../ui/repeat.ts";
import { ownGames } from "./own-games.ts";

const ASK_EVERY_MS = 4000;

export function showCalls() {
  let mayBeCalled = true;

  async function ask() {
    const answer = await api("me/games").catch(() => null);
    if (!answer) {
      return;
    }
    const others = ownGames(answer).filter(({ path }) => path !== sitePath());
    const call = others.find(({ isUrgent }) => isUrgent);
    mayBeCalled = call !== undefined || answer.rooms.length + answer.tournaments.length > 0;
    callBar.hidden = !call;
    redraw(callBar, call ?? null, () => {
      alertIfHidden(call?.state ?? "");
      const way = { class: "button", href: call?.path, "data-action": "answer-call" };
      return call ? [el("span", {}, call.state), el("a", way, t("games.go"))] : [];
    });
  }

  repeat(() => mayBeCalled && ask(), ASK_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  ask();
}
