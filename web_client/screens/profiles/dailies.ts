/** A player's dailies, as a calendar. */

import { el } from "../../dom.ts";
import { api, siteUrl } from "../../net/api.ts";
import { t } from "../../text/text.ts";
import { panel } from "../../ui/page.ts";
import { reportRefusal } from "../../ui/toast.ts";
import { Calendar } from "../daily/calendar.ts";

export async function dailiesPanel(player: string) {
  async function load(month: string) {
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
