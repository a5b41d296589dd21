/** The server at a glance, its backups, and what concerns no one player. */

import { el, redraw } from "../../dom.js";
import { api } from "../../net/api.js";
import { language, t } from "../../text/text.js";
import { field } from "../../ui/fields.js";
import { panel } from "../../ui/page.js";
import { poll } from "../../ui/repeat.js";
import { backupsPanel } from "./backups.js";
import { commandButton, giving } from "./commands.js";
import { hasWord, word } from "./words.js";

/** @import {Glance} from "../../net/messages.js" */
/** @import {Refresh} from "./commands.js" */

const REFRESH_MS = 5000;
const OF_EACH_NODE = /** @type {const} */ (["sockets", "rooms", "outages", "faults"]);

/** @param {Glance} glance */
function figuresPanel({ counts, nodes }) {
  /** @type {Record<string, number>} */
  const all = { ...counts, nodes: nodes.length };
  for (const name of OF_EACH_NODE) {
    all[name] = nodes.reduce((sum, node) => sum + node[name], 0);
  }
  const figures = Object.entries(all).map(([name, count]) => {
    const key = `count.${name}`;
    const label = el("dt", {}, hasWord(key) ? word(key) : name);
    return el("div", {}, label, el("dd", {}, count.toLocaleString(language)));
  });
  return panel(word("glance"), el("dl", { class: "counts" }, ...figures));
}

/**
 * @param {Glance} glance
 * @param {Refresh} refresh
 */
function fairPlayPanel({ fair_play, is_checking_past }, refresh) {
  const state = word(is_checking_past ? "fair_play.checking" : "fair_play.on");
  return panel(
    word("fair_play"),
    el("p", {}, fair_play ? state : t("refusal.fair_play_is_off")),
    fair_play && !is_checking_past && el("div", {}, commandButton({ kind: "check" }, refresh)),
  );
}

/**
 * @param {Glance} glance
 * @param {Refresh} refresh
 */
function recountPanel({ is_recounting }, refresh) {
  return panel(
    word("recount"),
    el("p", {}, word(is_recounting ? "recount.running" : "recount.text")),
    !is_recounting && el("div", {}, commandButton({ kind: "recount" }, refresh)),
  );
}

function closingForm() {
  const address = el("input", { name: "address", required: true, autocomplete: "off" });
  const problem = el("p", { class: "problem", role: "alert" });
  const clear = async () => form.reset();

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const [, section, detail] = /(?:^|\/)([rt])\/([\w-]+)/.exec(address.value.trim()) ?? [];
    problem.textContent = detail ? "" : word("close.unknown");
    if (detail) {
      giving({ kind: section === "r" ? "close_room" : "close_tournament", detail }, clear)(event);
    }
  }

  const form = el(
    "form",
    { class: "panel", onsubmit },
    el("h2", {}, word("close")),
    field(word("close.field"), address),
    problem,
    el("div", {}, el("button", { "data-action": "close-it" }, word("close.do"))),
  );
  return form;
}

export async function serverTab() {
  const state = el("div", { class: "stack" });

  async function refresh() {
    const [glance, backups] = await Promise.all([api("admin/glance"), api("admin/backups")]);
    redraw(state, [glance, { ...backups, now: Math.floor(backups.now / 60_000) }], () => [
      figuresPanel(glance),
      backupsPanel(backups),
      fairPlayPanel(glance, refresh),
      recountPanel(glance, refresh),
    ]);
  }

  await refresh();
  poll(refresh, REFRESH_MS);
  return el("div", { class: "stack" }, state, closingForm());
}
