/** The clock and the first five on a transparent page, for a streaming program. */

import { el } from "../../dom.ts";
import { openFeed } from "../../net/tournament-feed.ts";
import { t } from "../../text/text.ts";
import { show } from "../../ui/page.ts";
import { showOverlayEnded } from "../notice.ts";
import { stageClock } from "./clock.ts";
import { showEnding } from "./connect.ts";
import { liveRows, Rows } from "./rows.ts";

const PLACES_SHOWN = 5;

function showIfEnded(socket: import("../../net/tournament-feed.ts").TournamentSocket) {
  if (socket.status === "pass_ended") {
    showOverlayEnded();
  } else if (socket.hasEnded) {
    document.documentElement.classList.remove("see-through");
    showEnding(socket);
  }
}

export async function open(id: string) {
  const feed = await openFeed(id, showIfEnded);
  const rows = new Rows();
  const screen = el("main", { class: "overlay top-five" }, stageClock(feed), rows.element);
  show(t("invite.overlay"), screen);
  feed.watch(() => {
    const { view, socket } = feed;
    const isScored = feed.hasPoints || view.projected !== null;
    rows.show(liveRows(view).rows.slice(0, PLACES_SHOWN), { isScored });
    showIfEnded(socket);
  });
}
