/** Calls a visitor back to a race whose clock runs, or to a rematch, from wherever they are. */

import { el, redraw } from "../dom.ts";
import { sitePath } from "../net/api.ts";
import { followInbox } from "../net/inbox.ts";
import { t } from "../text/text.ts";
import { alertIfHidden, callBar } from "../ui/page.ts";
import { ownGames } from "./own-games.ts";

export function showCalls() {
  followInbox((inbox) => {
    const call = ownGames(inbox).find(({ path, isUrgent }) => isUrgent && path !== sitePath());
    callBar.hidden = !call;
    redraw(callBar, call ?? null, () => {
      alertIfHidden(call?.state ?? "");
      const way = { class: "button", href: call?.path, "data-action": "answer-call" };
      return call ? [el("span", {}, call.state), el("a", way, t("games.go"))] : [];
    });
  });
}
