/** In the lobby: what the race waits for, and the buttons that start it. */

import { button, el, redraw, setText } from "../../dom.ts";
import type { Options } from "../../net/messages.ts";
import type { Session } from "../../net/session.ts";
import { t } from "../../text/text.ts";
import { repeat } from "../../ui/repeat.ts";
import type { DealForm } from "../hosting/deal-form.ts";
import { joinButton } from "../hosting/join-button.ts";

/** After this long, the server lets a ready player start without a host who is there. */
const WAITING_HOST_MS = 15 * 60_000;
const CHECK_EVERY_MS = 10_000;

function fewestPlayers({ room }: Session) {
  return Math.min(2, room.options.seats);
}

function waitingText(session: Session) {
  const { room, standings, own, you, isHost } = session;
  const count = standings.filter((standing) => standing.status === "waiting").length;
  if (room.proof === "preparing") {
    return t("lobby.preparing");
  }
  if (!you) {
    return t(room.options.listed || room.invite ? "watch.spectator" : "lobby.watching");
  }
  if (standings.length < fewestPlayers(session)) {
    return t("lobby.needs_rival");
  }
  if (room.options.start === "host") {
    const ready = { ready: standings.length - count, count: standings.length };
    return t(isHost ? "lobby.you_start" : "lobby.host_starts", ready);
  }
  return own?.status === "waiting" ? t("lobby.press_ready") : t("lobby.waiting_for", { count });
}

function hostIsAbsent({ room, standings }: Session) {
  const standing = standings.find(({ player }) => player === room.host);
  const seat = room.seats.find(({ player }) => player === room.host);
  const idles = standing?.status === "waiting" && room.options.start === "ready";
  return idles || (standing ?? seat)?.online === false;
}

/** The label of the start button, if there is anybody to start with. */
function startLabel(session: Session) {
  const { standings, own, room } = session;
  const starters = standings.filter((each) => each.status === "ready" || each === own);
  if (starters.length < fewestPlayers(session)) {
    return null;
  }
  if (starters.length < standings.length) {
    return t("lobby.start");
  }
  return room.options.start === "host" ? t("lobby.start_now") : null;
}

/** The options that bear on play, as a text to compare. */
export function rulesOf(options: Options) {
  return JSON.stringify({ ...options, title: null, shows_invite: null });
}

/** What players agree to when they get ready. */
function termsOf({ room }: Session) {
  return rulesOf(room.options) + (room.chosen ? room.commitment : "");
}

export function readiness(session: Session, dealForm: DealForm, until: AbortSignal) {
  const status = el("p", { role: "status" });
  const change = el("p", { class: "changed", role: "status" });
  const buttons = el("div", { class: "row" });
  const onTheDealShown = (type: string) => async () =>
    (await dealForm.apply()) && session.send(type);
  const ready = button("ready", t("lobby.ready"), onTheDealShown("ready"), {
    class: "primary large",
  });
  const unready = button("unready", t("lobby.unready"), () => session.send("unready"), {
    class: "large",
  });
  const start = button("start", [], onTheDealShown("start"));
  let agreed = termsOf(session);
  let readySince = performance.now();

  function draw() {
    const { own, isHost, room } = session;
    const isReady = own?.status === "ready";
    readySince = isReady ? readySince : performance.now();
    agreed = isReady || isHost || !own ? termsOf(session) : agreed;
    const hasWaited = performance.now() - readySince > WAITING_HOST_MS;
    const mayStart = isHost || (isReady && (hostIsAbsent(session) || hasWaited));
    const label = mayStart && startLabel(session);
    // A host who holds the start gets ready by starting.
    const holdsStart = isHost && room.options.start === "host";
    setText(status, waitingText(session));
    setText(change, agreed === termsOf(session) ? "" : t("lobby.rules_changed"));
    setText(start, label || t("lobby.start_now"));
    start.className = holdsStart ? "primary large" : "";
    start.disabled = !label;
    redraw(buttons, [own?.status, !!label, holdsStart], () => [
      own && !holdsStart && (isReady ? unready : ready),
      (label || holdsStart) && start,
    ]);
  }

  session.watch(draw, until);
  repeat(draw, CHECK_EVERY_MS, until);
  return el("div", { class: "readiness" }, status, buttons, joinButton(session, until), change);
}
