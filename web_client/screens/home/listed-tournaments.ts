/** The next few tournaments that anybody may join. */

import { el, redraw } from "../../dom.ts";
import { api } from "../../net/api.ts";
import { t } from "../../text/text.ts";
import { panel } from "../../ui/page.ts";
import { tournamentEntry } from "../tournament-ways.ts";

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
