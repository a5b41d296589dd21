/** A quick match before its race: waiting for a stranger, and then for both to be ready. */

import { cardPicture } from "../../board/card-picture.js";
import { button, el, redraw, setText } from "../../dom.js";
import { api, siteUrl } from "../../net/api.js";
import { sentences } from "../../race-view/rule-sentences.js";
import { playSound } from "../../race-view/sound.js";
import { nameText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { sheet, show } from "../../ui/page.js";
import { repeat } from "../../ui/repeat.js";
import { attempt } from "../../ui/toast.js";
import { botRace, goTo } from "../go-to.js";

/** @import {Session} from "../../net/session.js" */

const ASK_EVERY_MS = 2000;
const OFFER_AFTER_MS = 10_000;

/**
 * @param {Session} session
 * @param {string | null} ghost
 */
function offers({ room }, ghost) {
  const raceBot = attempt(() => botRace(room.suits));
  const ways = el(
    "div",
    { class: "row centre" },
    button("bot", t("home.bot"), raceBot),
    ghost && button("ghost", t("match.ghost"), goTo(`races/${ghost}/ghost`, {}, "?ready")),
  );
  return [el("p", {}, t("match.offer")), ways];
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function openMatch(session, until) {
  const title = el("h1", { "aria-live": "polite" });
  const status = el("p", { role: "status" });
  const offer = el("div", { class: "stack" });
  const ready = button("ready", t("lobby.ready"), () => session.send("ready"), {
    class: "primary large",
  });
  let queue = { waiting: 1, ghost: /** @type {string | null} */ (null) };
  let aloneSince = performance.now();
  const rival = () => session.standings.find((standing) => standing !== session.own);

  function draw() {
    const other = rival();
    const isReady = session.own?.status === "ready";
    if (other && ready.hidden && !isReady) {
      playSound("start");
    }
    aloneSince = other ? performance.now() : aloneSince;
    const isLonely = performance.now() - aloneSince >= OFFER_AFTER_MS;
    ready.hidden = !other || isReady;
    if (other) {
      setText(title, t("match.found", { name: nameText(other, session.standings) }));
      setText(status, t(isReady ? "match.their_turn" : "match.your_turn"));
    } else {
      setText(title, t("match.looking"));
      setText(status, t("match.waiting", { count: Math.max(1, queue.waiting) }));
    }
    redraw(offer, [isLonely, queue.ghost], () => (isLonely ? offers(session, queue.ghost) : []));
  }

  async function ask() {
    const answer = await api("match", { suits: session.room.suits });
    if (answer.room === session.room.id) {
      queue = answer;
      draw();
    } else {
      location.replace(siteUrl(`r/${answer.room}`));
    }
  }

  const askIfAlone = () => !rival() && session.socket.status === "open" && ask().catch(() => {});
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
    el("a", { href: "." }, t("cancel")),
    el("ul", { class: "rules aside" }, ...rules),
  );
  show(t("match.title"), screen);
}
