/** The next few tournaments that anybody may join. */

import { el, redraw } from "../../dom.js";
import { api } from "../../net/api.js";
import { t } from "../../text/text.js";
import { panel } from "../../ui/page.js";
import { tournamentEntry } from "../tournament-ways.js";

const MOST_SHOWN = 4;

export function listedTournaments() {
  const list = el("ul", { class: "listings tournaments" });
  const more = el("a", { href: "tournaments" }, t("tournaments.more"));
  const element = panel(t("nav.tournaments"), list, more);
  async function refresh() {
    const shown = (await api("tournaments")).tournaments.slice(0, MOST_SHOWN);
    element.hidden = shown.length === 0;
    redraw(list, shown, () => shown.map(tournamentEntry));
  }
  return { element, refresh };
}
