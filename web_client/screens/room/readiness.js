/** In the lobby: what the race waits for, and the buttons that start it. */

import { button, el, redraw, setText } from "../../dom.js";
import { t } from "../../text/text.js";
import { repeat } from "../../ui/repeat.js";
import { joinButton } from "../hosting/join-button.js";

/** @import {Options} from "../../net/messages.js" */
/** @import {Session} from "../../net/session.js" */
/** @import {DealForm} from "../hosting/deal-form.js" */

/** After this long, the server lets a ready player start without a host who is there. */
const WAITING_HOST_MS = 15 * 60_000;
const CHECK_EVERY_MS = 10_000;

/** @param {Session} session */
function fewestPlayers({ room }) {
  return Math.min(2, room.options.seats);
}

/** @param {Session} session */
function waitingText(session) {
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

/** @param {Session} session */
function hostIsAbsent({ room, standings }) {
  const standing = standings.find(({ player }) => player === room.host);
  const seat = room.seats.find(({ player }) => player === room.host);
  const idles = standing?.status === "waiting" && room.options.start === "ready";
  return idles || (standing ?? seat)?.online === false;
}

/**
 * The label of the start button, if there is anybody to start with.
 * @param {Session} session
 */
function startLabel(session) {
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

/**
 * The options that bear on play, as a text to compare.
 * @param {Options} options
 */
export function rulesOf(options) {
  return JSON.stringify({ ...options, title: null, shows_invite: null });
}

/**
 * What players agree to when they get ready.
 * @param {Session} session
 */
function termsOf({ room }) {
  return rulesOf(room.options) + (room.chosen ? room.commitment : "");
}

/**
 * @param {Session} session
 * @param {DealForm} dealForm
 * @param {AbortSignal} until
 */
export function readiness(session, dealForm, until) {
  const status = el("p", { role: "status" });
  const change = el("p", { class: "changed", role: "status" });
  const buttons = el("div", { class: "row" });
  /** @param {string} type */
  const onTheDealShown = (type) => async () => (await dealForm.apply()) && session.send(type);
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
