import { cardPicture } from "../../board/card-picture.js";
import { button, el } from "../../dom.js";
import { api } from "../../net/api.js";
import { signIn, suggestedName } from "../../net/identity.js";
import { prefer, preferences } from "../../preferences.js";
import { t } from "../../text/text.js";
import { codeInput, field, nameInput, select } from "../../ui/fields.js";
import { sheet, show } from "../../ui/page.js";
import { attempt } from "../../ui/toast.js";
import { botRace, enterRoom } from "../go-to.js";
import { PACES } from "../hosting/bots.js";
import { suitPicker } from "../suit-picker.js";
import { dailyTeaser, publicRooms } from "./lists.js";

/** @import {Player} from "../../net/messages.js" */
/** @typedef {(enter: () => Promise<unknown>) => (event: Event) => unknown} Named */

/** @param {Player | null} player */
function hero(player) {
  const links = el(
    "nav",
    { class: "row centre" },
    el("a", { href: "rules" }, t("how.title")),
    el("a", { href: "ladder" }, t("ladder.title")),
    player
      ? el("a", { href: `p/${player.id}`, "data-action": "me" }, t("home.me"))
      : el("a", { href: "transfer" }, t("home.transfer")),
  );
  const words = [el("h1", {}, t("home.title")), el("p", {}, t("home.text"))];
  return el("section", { class: "hero" }, cardPicture("-- KS QH JC TD", "fan"), ...words, links);
}

/**
 * @param {Named} named
 * @param {number[]} practising
 */
function waysToPlay(named, practising) {
  /** @param {string} path */
  const inMode = (path) => named(() => enterRoom(path, { suits: preferences.suits }));
  const practise = button("practise", [], inMode("practice"));
  /** @param {number} suits */
  const chooseSuits = (suits) => {
    prefer({ suits });
    practise.textContent = t(practising.includes(suits) ? "home.resume" : "home.practise");
  };
  chooseSuits(preferences.suits);
  const paces = PACES.map(
    (pace) => /** @type {[string, string]} */ ([pace, t(`bot.pace.${pace}`)]),
  );
  const pace = select("pace", paces, preferences.botPace, (botPace) => prefer({ botPace }));
  pace.ariaLabel = t("bot.pace");
  const raceBot = named(() => botRace(preferences.suits));
  return [
    suitPicker(preferences.suits, chooseSuits),
    button("create", t("home.create"), inMode("rooms"), { class: "primary large" }),
    el(
      "div",
      { class: "fields" },
      button("match", t("home.match"), inMode("match")),
      practise,
      button("bot", t("home.bot"), raceBot),
      pace,
    ),
  ];
}

export async function open() {
  const { player, practising } = await api("me");
  const name = nameInput(player?.name ?? suggestedName());
  const invite = codeInput("invite");
  const problem = el("p", { class: "problem", role: "alert" });

  /** @type {Named} Every way into a game first signs in under the name in the field. */
  const named = (enter) =>
    attempt(
      () => signIn(name.value).then(enter),
      (text) => {
        problem.replaceChildren(text);
        problem.scrollIntoView({ block: "nearest" });
      },
    );

  const start = el(
    "section",
    { class: "panel" },
    field(t("name.yours"), name),
    ...waysToPlay(named, practising),
    el(
      "form",
      {
        class: "row joined-field",
        onsubmit: named(() => enterRoom("join", { invite: invite.value })),
      },
      field(t("home.invite"), invite),
      el("button", { "data-action": "join" }, t("home.join")),
    ),
    problem,
  );
  const rooms = publicRooms((room) => named(() => enterRoom("join", { room })));
  const daily = dailyTeaser((suits) => named(() => enterRoom(`daily/${suits}/attempt`, {})));
  show("", sheet("home", hero(player), start, daily, rooms));
}
