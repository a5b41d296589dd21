/** A room's page: shows whichever screen the room's state calls for. */

import { button } from "../../dom.ts";
import { leaderOf } from "../../game/ranking.ts";
import { cameFromThisSite, siteUrl } from "../../net/api.ts";
import { openSession, type RoomSocket, roomSocket, type Session } from "../../net/session.ts";
import { wantsMotion } from "../../preferences.ts";
import { celebrate } from "../../race-view/celebration.ts";
import { playSound } from "../../race-view/sound.ts";
import { refusalText, t } from "../../text/text.ts";
import { fromAddress, keepInAddress } from "../../ui/address.ts";
import { showBanner } from "../../ui/banner.ts";
import { closeDialogs } from "../../ui/dialog.ts";
import { alertIfHidden } from "../../ui/page.ts";
import { toast } from "../../ui/toast.ts";
import { showCalls } from "../calls.ts";
import { openDailyStart } from "../daily/daily-start.ts";
import { goTo } from "../go-to.ts";
import { openMatch } from "../matchmaking/match.ts";
import { showNotice, showShutOut } from "../notice.ts";
import { rememberCommitment } from "../review/fairness.ts";
import { openLobby } from "./lobby.ts";
import { reactionText } from "./reactions.ts";
import { openResults } from "./results.ts";
import { openTable } from "./table.ts";
import { openWatching } from "./watching.ts";

type Screen = (
  session: Session,
  until: AbortSignal,
  toLobby: () => void,
) => { playingOut: Promise<void> | null } | void;

const LINGER_MS = 1500;

/** Calls the listener once in a race: when the player clears the table, or alone takes first place. */
function onVictory(session: Session, listener: () => void) {
  const hasWon = () => {
    const { own, standings } = session;
    const isSoleFirst = own?.place === 1 && leaderOf(standings) === own;
    return own?.status === "won" || isSoleFirst;
  };
  let hadWon = hasWon();
  session.changed.listen(() => {
    if (hasWon() && !hadWon) {
      listener();
    }
    hadWon = hasWon();
  });
}

function openRacing(session: Session, until: AbortSignal) {
  return openTable(session, until, {});
}

function openEnding({ socket, room, you }: Session) {
  const hasNoSeat = socket.status === "left" || !you;
  if (hasNoSeat && room.rated && room.phase === "lobby") {
    const again = goTo("match", { suits: room.suits });
    showNotice("unmatched", button("match", t("match.new"), again, { class: "primary" }));
  } else {
    showEnding(socket);
  }
}

function showEnding(socket: RoomSocket) {
  const takeOver = button("take-over", t("take_over"), () => socket.open(), { class: "primary" });
  if (socket.status === "unauthorized") {
    showShutOut();
    return;
  }
  showNotice(
    socket.trouble === "fault" ? "fault" : socket.status,
    ...(socket.status === "replaced" ? [takeOver] : []),
  );
}

function screenFor({ socket, room, own }: Session): Screen {
  if (socket.hasEnded || socket.status === "blocked") {
    return openEnding;
  }
  if (room.phase === "lobby") {
    if (room.rated) {
      return own ? openMatch : openEnding;
    }
    return own && room.date ? openDailyStart : openLobby;
  }
  if (room.phase === "finished") {
    return openResults;
  }
  return own?.status === "ready" || own?.status === "playing" ? openRacing : openWatching;
}

/**
 * Sends "ready" if the address ends in "?ready", and removes that so that a reload won't repeat it.
 * Only our own pages may ask: a link from elsewhere must not begin the daily's one attempt.
 */
function getReadyIfAsked(session: Session) {
  if (fromAddress("ready") !== null) {
    keepInAddress({ ready: null });
    if (session.own?.status === "waiting" && cameFromThisSite()) {
      // The socket counts as open only once this first message has been handled.
      queueMicrotask(() => session.send("ready"));
    }
  }
}

/** Clears the way for a race that begins, and tells of one that is called off. */
function announceStarts(session: Session) {
  let before = session.room.phase;
  session.changed.listen(() => {
    const { phase } = session.room;
    const begins = phase !== before && (phase === "countdown" || phase === "running");
    if (begins) {
      closeDialogs();
    }
    if (begins && session.own && document.hidden) {
      playSound("lead");
      alertIfHidden(t("lobby.begins"));
    }
    if (before === "countdown" && phase === "lobby") {
      alertIfHidden("");
      toast(t("lobby.called_off"));
    }
    before = phase;
  });
}

function follow(session: Session) {
  let shown = { screen: null as Screen | null, race: "" };
  let life = new AbortController();
  let lingers = false;
  /** One who has raced keeps the results before them when somebody else opens the next lobby. */
  let keepsResults = false;
  let opened: ReturnType<Screen>;

  function toLobby() {
    keepsResults = false;
    update();
  }

  function update() {
    const { status, trouble } = session.socket;
    rememberCommitment(session.room);
    showBanner(status === "reconnecting" ? t(trouble ?? "reconnecting") : "");
    const wanted = screenFor(session);
    const isAsked = wanted === openLobby && session.own?.status === "waiting";
    if (lingers || (keepsResults && isAsked)) {
      return;
    }
    const isTakingOver = status === "connecting" && shown.screen === openEnding;
    if (!isTakingOver && (wanted !== shown.screen || session.room.race !== shown.race)) {
      life.abort();
      life = new AbortController();
      shown = { screen: wanted, race: session.room.race };
      keepsResults = wanted === openResults && session.own !== undefined;
      opened = wanted(session, life.signal, toLobby);
    }
  }

  onVictory(session, async () => {
    // The table stays until the last run has flown off it, and the kings have fanned out.
    lingers = wantsMotion();
    await opened?.playingOut;
    celebrate();
    setTimeout(() => {
      lingers = false;
      update();
    }, LINGER_MS);
  });
  announceStarts(session);
  session.changed.listen(update);
  session.reacted.listen((reaction) => {
    if (shown.screen === openLobby || shown.screen === openResults) {
      toast(reactionText(session, reaction));
    }
  });
  getReadyIfAsked(session);
  if (session.room.traits.clock_waits && session.you) {
    showCalls();
  }
  session.refused.listen((refusal) => toast(refusalText(refusal)));
  update();
}

export function open(roomId: string) {
  const socket = roomSocket(roomId, fromAddress("watch") !== null);
  const begin = (session: Session) => {
    const { room, you } = session;
    if (room.tournament && you && room.phase !== "finished") {
      location.replace(siteUrl(`t/${room.tournament}`)); // which leads on to the next round
    } else {
      follow(session);
    }
  };
  openSession(socket, begin, () => showEnding(socket));
}
