/** The lanes alone on a transparent page, for a streaming program. It never takes a seat. */

import { el } from "../../dom.ts";
import { openSession, roomSocket } from "../../net/session.ts";
import { Lanes } from "../../race-view/lanes.ts";
import { t } from "../../text/text.ts";
import { show } from "../../ui/page.ts";
import { showNotice, showOverlayEnded } from "../notice.ts";
import { onTick } from "./clock.ts";

export function open(roomId: string) {
  const socket = roomSocket(roomId, true);
  const forever = new AbortController().signal;
  socket.statusChanged.listen(() => {
    if (socket.status === "pass_ended") {
      showOverlayEnded();
    } else if (socket.hasEnded) {
      document.documentElement.classList.remove("see-through");
      showNotice(socket.status);
    }
  });
  openSession(socket, (session) => {
    const lanes = new Lanes();
    session.watch(() => lanes.show(session.standings, undefined), forever);
    onTick(session, (clockMs) => lanes.tick(clockMs), forever);
    show(t("invite.overlay"), el("main", { class: "overlay" }, lanes.element));
  });
}
