/** What operators have done, the latest first. */

import { el, fill } from "../../dom.js";
import { api } from "../../net/api.js";
import { language } from "../../text/text.js";
import { countFromAddress, keepInAddress } from "../../ui/address.js";
import { pager } from "../../ui/pager.js";
import { reportRefusal } from "../../ui/toast.js";
import { hasWord, word } from "./words.js";

/** @import {LogEntry} from "../../net/messages.js" */

const ABOUT_A_RACE = ["strike", "release", "dismiss", "unseal"];

/** @param {LogEntry} entry */
function logLine({ done_at, origin, kind, player, name, detail }) {
  const key = `do.${kind}`;
  const race = ABOUT_A_RACE.includes(kind) && detail;
  const facts = [
    new Date(done_at).toLocaleString(language),
    word(origin === "console" ? "log.console" : "log.command"),
    !race && detail,
  ];
  const about = el(
    "div",
    {},
    el("b", {}, hasWord(key) ? word(key) : kind),
    " ",
    name && el("a", { href: `admin?tab=players&q=${player}` }, el("bdi", {}, name)),
    el("small", {}, facts.filter(Boolean).join(" · ")),
  );
  return el("li", {}, about, race && el("a", { href: `admin/races/${race}` }, word("case.replay")));
}

export async function logTab() {
  const tab = el("section", { class: "panel" });

  /** @param {number} page */
  async function turnTo(page) {
    const { pages, entries } = await api(`admin/log?page=${page}`);
    keepInAddress({ page: page > 1 ? page : null });
    fill(
      tab,
      entries.length ? el("ul", { class: "listings" }, ...entries.map(logLine)) : word("log.empty"),
      (pages > 1 || page > 1) && pager(page, pages, (next) => turnTo(next).catch(reportRefusal)),
    );
  }

  await turnTo(countFromAddress("page") || 1);
  return tab;
}
