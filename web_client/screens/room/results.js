/** After a race: the places, and the way to the next one. */

import { button, el, redraw } from "../../dom.js";
import { ranked } from "../../game/ranking.js";
import { sheet, show } from "../../parts/page.js";
import { resultsTable } from "../../parts/results-table.js";
import { nameText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { leaveButton } from "./seats.js";

/** @import {Session} from "../../net/session.js" */

/** @param {Session} session */
function headline({ standings, own }) {
  const firsts = ranked(standings).filter((standing) => standing.place === 1);
  if (standings.length === 1) {
    return t(firsts[0].status === "won" ? "results.cleared" : "results.over");
  }
  if (firsts.length > 1) {
    return t("results.tie");
  }
  const name = nameText(firsts[0], standings);
  return firsts[0] === own ? t("results.you_win") : t("results.winner", { name });
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function openResults(session, until) {
  const title = el("h1", { tabindex: -1 });
  const table = el("section", { class: "panel" });
  session.watch(() => {
    const names = session.standings.map((standing) => standing.name);
    redraw(title, names, () => [headline(session)]);
    redraw(table, names, () => [resultsTable(session.standings, session.you?.player)]);
  }, until);
  const rematch = button("rematch", t("results.rematch"), () => session.send("rematch"), {
    class: "primary large",
  });
  const ways = session.you && el("div", { class: "row centre" }, rematch, leaveButton(session));
  show(t("results.title"), sheet("outcome", title, table, ways));
  title.focus();
}
