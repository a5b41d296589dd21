import { button, el } from "../dom.js";
import { api, siteUrl } from "../net/api.js";
import { signIn, suggestedName } from "../net/identity.js";
import { cardPicture } from "../parts/card-picture.js";
import { field, nameInput, suitPicker } from "../parts/fields.js";
import { sheet, show } from "../parts/page.js";
import { attempt } from "../parts/toast.js";
import { prefer, preferences } from "../preferences.js";
import { t } from "../text/text.js";
import { dailyTeaser, publicRooms } from "./home-lists.js";

export async function open() {
  const { player, practising } = await api("me");
  const name = nameInput(player?.name ?? suggestedName());
  const problem = el("p", { class: "problem", role: "alert" });

  /** @param {() => Promise<string>} findRoom */
  const enter = (findRoom) =>
    attempt(
      async () => {
        await signIn(name.value);
        location.assign(siteUrl(`r/${await findRoom()}`));
      },
      (text) => problem.replaceChildren(text),
    );

  const createRoom = enter(async () => (await api("rooms", { suits: preferences.suits })).id);
  const practise = button(
    "practise",
    [],
    enter(async () => (await api("practice", { suits: preferences.suits })).room),
  );
  /** @param {number} suits */
  const chooseSuits = (suits) => {
    prefer({ suits });
    practise.textContent = t(practising.includes(suits) ? "home.resume" : "home.practise");
  };
  chooseSuits(preferences.suits);
  const invite = el("input", {
    name: "invite",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const joinRoom = enter(async () => (await api("join", { invite: invite.value })).room);

  const hero = el(
    "section",
    { class: "hero" },
    cardPicture("-- KS QH JC TD", "fan"),
    el("h1", {}, t("home.title")),
    el("p", {}, t("home.text")),
    el("a", { href: "rules" }, t("how.title")),
  );
  const start = el(
    "section",
    { class: "panel stack" },
    field(t("name.yours"), name),
    suitPicker(preferences.suits, chooseSuits),
    button("create", t("home.create"), createRoom, { class: "primary large" }),
    practise,
    el(
      "form",
      { class: "row joined-field", onsubmit: joinRoom },
      field(t("home.invite"), invite),
      el("button", { "data-action": "join" }, t("home.join")),
    ),
    problem,
  );
  show(
    "",
    sheet(
      "home",
      hero,
      start,
      dailyTeaser(),
      publicRooms((room) => enter(async () => (await api("join", { room })).room)),
    ),
  );
}
