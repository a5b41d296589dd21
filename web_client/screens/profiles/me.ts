/** Leads to the visitor's own page, if they have one. */

import { cardPicture } from "../../board/card-picture.ts";
import { el } from "../../dom.ts";
import { api, siteUrl } from "../../net/api.ts";
import { t } from "../../text/text.ts";
import { sheet, show } from "../../ui/page.ts";
import { open as openPlayer } from "./player.ts";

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
