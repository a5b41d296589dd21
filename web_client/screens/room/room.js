/** A room's page: shows whichever screen the room's state calls for. */

import { button, el, setText } from "../../dom.js";
import { Session } from "../../net/session.js";
import { RoomSocket } from "../../net/socket.js";
import { toast } from "../../parts/toast.js";
import { refusalText, t } from "../../text/text.js";
import { showNotice } from "../notice.js";
import { openLobby } from "./lobby.js";
import { openResults } from "./results.js";
import { openTable } from "./table.js";
import { openWatching } from "./watching.js";

/** @typedef {(session: Session, until: AbortSignal) => void} Screen */

/** @type {Screen} */
function openEnding({ socket }) {
  showEnding(socket);
}

/** @param {RoomSocket} socket */
function showEnding(socket) {
  const takeOver = button("take-over", t("take_over"), () => socket.open(), { class: "primary" });
  showNotice(socket.status, ...(socket.status === "replaced" ? [takeOver] : []));
}

/**
 * @param {Session} session
 * @returns {Screen}
 */
function screenFor({ socket, room, own }) {
  if (socket.hasEnded) {
    return openEnding;
  }
  if (room.phase === "lobby") {
    return openLobby;
  }
  if (room.phase === "finished") {
    return openResults;
  }
  return own?.status === "ready" || own?.status === "playing" ? openTable : openWatching;
}

/** @param {Session} session */
function follow(session) {
  const banner = el("div", { class: "banner", role: "status" });
  document.body.append(banner);
  let shown = { screen: /** @type {Screen | null} */ (null), race: "" };
  let life = new AbortController();

  function update() {
    const { status } = session.socket;
    setText(banner, status === "reconnecting" ? t("reconnecting") : "");
    const screen = screenFor(session);
    const isTakingOver = status === "connecting" && shown.screen === openEnding;
    if (!isTakingOver && (screen !== shown.screen || session.room.race !== shown.race)) {
      life.abort();
      life = new AbortController();
      shown = { screen, race: session.room.race };
      screen(session, life.signal);
    }
  }

  session.changed.listen(update);
  session.refused.listen((refusal) => toast(refusalText(refusal)));
  update();
}

/** @param {string} roomId */
export function open(roomId) {
  const socket = new RoomSocket(roomId, new URLSearchParams(location.search).has("watch"));
  const waiting = new AbortController();
  socket.statusChanged.listen(() => showEnding(socket), waiting.signal);
  socket.heard.listen((message) => {
    if (message.type === "state") {
      waiting.abort();
      follow(new Session(socket, message));
    }
  }, waiting.signal);
  socket.open();
}
