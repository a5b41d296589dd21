/** Leads to the visitor's own page, if they have one. */

import { cardPicture } from "../../board/card-picture.js";
import { el } from "../../dom.js";
import { api, siteUrl } from "../../net/api.js";
import { t } from "../../text/text.js";
import { sheet, show } from "../../ui/page.js";
import { open as openPlayer } from "./player.js";

export async function open() {
  const { player } = await api("me");
  if (player) {
    history.replaceState(null, "", siteUrl(`p/${player.id}`));
    await openPlayer(player.id);
    return;
  }
  const ways = el(
    "div",
    { class: "row centre" },
    el("a", { class: "button primary", href: "." }, t("nav.play")),
    el("a", { class: "button", href: "transfer" }, t("home.transfer")),
  );
  const words = [el("h1", {}, t("player.none")), el("p", {}, t("player.none.text"))];
  show(t("nav.me"), sheet("notice", cardPicture("-- JS --", "fan"), ...words, ways));
}
