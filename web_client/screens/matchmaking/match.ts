/** A quick match before its race: waiting for a stranger, and then for both to be ready. */

import { cardPicture } from "../../board/card-picture.ts";
import { button, el, redraw, setText } from "../../dom.ts";
import { api, siteUrl } from "../../net/api.ts";
import type { Match, Standing } from "../../net/messages.ts";
import type { Session } from "../../net/session.ts";
import { sentences } from "../../race-view/rule-sentences.ts";
import { playSound, prepareSound } from "../../race-view/sound.ts";
import { nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { alertIfHidden, sheet, show } from "../../ui/page.ts";
import { repeat } from "../../ui/repeat.ts";
import { attempt } from "../../ui/toast.ts";
import { botRace, goTo } from "../go-to.ts";

const ASK_EVERY_MS = 2000;
const OFFER_AFTER_MS = 10_000;

function offers({ room }: Session, ghost: string | null) {
  const raceBot = attempt(() => botRace(room.suits));
  const ways = el(
    "div",
    { class: "row centre" },
    button("bot", t("learn.bot"), raceBot),
    ghost && button("ghost", t("match.ghost"), goTo(`races/${ghost}/ghost`, {}, "?ready")),
  );
  return [el("p", {}, t("match.offer")), ways];
}

/** An offer for each other suit mode in which somebody waits. */
function otherModes(
  { room }: Session,
  waiting: Match["waiting_by_suits"],
  switchTo: (suits: number) => Promise<void>,
) {
  const modes = [1, 2, 4].filter((suits) => suits !== room.suits && waiting[suits] > 0);
  return modes.map((suits) => {
    const label = t("match.switch", { suits: t("suits", { count: suits }) });
    const press = attempt(() => switchTo(suits));
    return button(`switch-${suits}`, label, press, { class: "primary" });
  });
}

function turnText({ own }: Session, rival: Standing) {
  if (!rival.online) {
    return t("match.connecting");
  }
  return t(own?.status === "ready" ? "match.their_turn" : "match.your_turn");
}

function cancelButton({ socket }: Session) {
  const leave = () => {
    socket.send({ type: "leave" });
    socket.close();
    location.replace(siteUrl("."));
  };
  return button("cancel", t("cancel"), leave);
}

export function openMatch(session: Session, until: AbortSignal) {
  const title = el("h1", { "aria-live": "polite" });
  const status = el("p", { role: "status" });
  const offer = el("div", { class: "stack" });
  const ready = button("ready", t("lobby.ready"), () => session.send("ready"), {
    class: "primary large",
  });
  let queue: Pick<Match, "waiting_by_suits" | "ghost"> = { waiting_by_suits: {}, ghost: null };
  let aloneSince = performance.now();
  /** Asking again during a switch would put the player back in the queue that they left. */
  let isSwitching = false;
  let lastRival: string | undefined;
  const rival = () => session.standings.find((standing) => standing !== session.own);

  function drawRival(other: Standing) {
    const found = t("match.found", { name: nameText(other) });
    if (other.player !== lastRival) {
      lastRival = other.player;
      playSound("start");
      alertIfHidden(found);
    }
    aloneSince = performance.now();
    setText(title, found);
    setText(status, turnText(session, other));
    redraw(offer, null, () => []);
  }

  function drawWaiting() {
    const isLonely = performance.now() - aloneSince >= OFFER_AFTER_MS;
    const suits = t("suits", { count: session.room.suits });
    alertIfHidden("");
    setText(title, t("match.looking"));
    setText(status, lastRival === undefined ? t("match.waiting", { suits }) : t("match.left"));
    lastRival &&= "";
    redraw(offer, [isLonely, queue], () => [
      ...otherModes(session, queue.waiting_by_suits, switchTo),
      ...(isLonely ? offers(session, queue.ghost) : []),
    ]);
  }

  function draw() {
    const other = rival();
    ready.hidden = !other || session.own?.status === "ready";
    if (other) {
      drawRival(other);
    } else {
      drawWaiting();
    }
  }

  /**
   * Says whether the player is being moved to another room.
   * @param or_suits Another mode, which is taken if somebody still waits there.
   */
  async function ask(or_suits?: number) {
    const answer = await api("match", { suits: session.room.suits, or_suits });
    if (answer.room !== session.room.id) {
      location.replace(siteUrl(`r/${answer.room}`));
      return true;
    }
    queue = answer;
    draw();
    return false;
  }

  async function switchTo(suits: number) {
    isSwitching = true;
    isSwitching = await ask(suits).catch((error) => {
      isSwitching = false;
      throw error;
    });
  }

  const askIfAlone = () =>
    !(rival() || isSwitching) && session.socket.status === "open" && ask().catch(() => {});
  prepareSound();
  repeat(askIfAlone, ASK_EVERY_MS, until);
  session.watch(draw, until);
  const rules = [t("match.rated"), ...sentences(session.room)].map((text) => el("li", {}, text));
  const screen = sheet(
    "notice",
    cardPicture("-- -- --", "fan"),
    title,
    status,
    ready,
    offer,
    cancelButton(session),
    el("ul", { class: "rules aside" }, ...rules),
  );
  show(t("match.title"), screen);
}
