/** A player's dailies, as a calendar. */

import { el } from "../../dom.js";
import { api, siteUrl } from "../../net/api.js";
import { t } from "../../text/text.js";
import { panel } from "../../ui/page.js";
import { reportRefusal } from "../../ui/toast.js";
import { Calendar } from "../daily/calendar.js";

/** @param {string} player */
export async function dailiesPanel(player) {
  /** @param {string} month */
  async function load(month) {
    const { today, dailies } = await api(`players/${player}/dailies?month=${month}`);
    const played = dailies.map(({ date }) => date);
    const won = dailies.filter(({ is_won }) => is_won).map(({ date }) => date);
    calendar.show({ today, chosen: today, played, won });
  }

  const calendar = new Calendar(
    (day) => location.assign(siteUrl(`daily?date=${day}`)),
    (month) => load(month).catch(reportRefusal),
  );
  await load(calendar.month);
  const key = el("p", { class: "aside" }, t("player.calendar"));
  return panel(t("daily.title"), calendar.element, key);
}
