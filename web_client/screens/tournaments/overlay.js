/** The clock and the first five on a transparent page, for a streaming program. */

import { el } from "../../dom.js";
import { openFeed } from "../../net/tournament-feed.js";
import { t } from "../../text/text.js";
import { show } from "../../ui/page.js";
import { showOverlayEnded } from "../notice.js";
import { stageClock } from "./clock.js";
import { showEnding } from "./connect.js";
import { liveRows, Rows } from "./rows.js";

const PLACES_SHOWN = 5;

/** @param {import("../../net/tournament-feed.js").TournamentSocket} socket */
function showIfEnded(socket) {
  if (socket.status === "pass_ended") {
    showOverlayEnded();
  } else if (socket.hasEnded) {
    document.documentElement.classList.remove("see-through");
    showEnding(socket);
  }
}

/** @param {string} id */
export async function open(id) {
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
