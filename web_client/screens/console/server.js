/** The server at a glance, its backups, and what concerns no one player. */

import { el, redraw } from "../../dom.js";
import { api } from "../../net/api.js";
import { language, t } from "../../text/text.js";
import { field } from "../../ui/fields.js";
import { panel } from "../../ui/page.js";
import { poll } from "../../ui/repeat.js";
import { commandButton, giving } from "./commands.js";
import { hasWord, word } from "./words.js";

/** @import {Glance} from "../../net/messages.js" */
/** @import {Refresh} from "./commands.js" */

const REFRESH_MS = 5000;
const OF_EACH_NODE = /** @type {const} */ (["sockets", "rooms", "outages", "faults"]);

/** @param {number} ms */
function agoText(ms) {
  const format = new Intl.RelativeTimeFormat(language);
  const minutes = Math.max(1, Math.round(ms / 60_000));
  if (minutes < 120) {
    return format.format(-minutes, "minute");
  }
  const hours = Math.round(minutes / 60);
  return hours < 48 ? format.format(-hours, "hour") : format.format(-Math.round(hours / 24), "day");
}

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

/** @param {Glance} glance */
function backupsPanel({ now, backups, backup_every_h, backup_folder }) {
  const lines = backups.map(({ made_at, file, problem }) => {
    const ago = agoText(now - made_at);
    return problem
      ? el("p", { class: "problem" }, word("backups.failed", { ago, problem }))
      : el("p", {}, word("backups.latest", { ago, file }));
  });
  return panel(
    word("backups"),
    ...lines,
    lines.length === 0 && el("p", {}, word("backups.none")),
    backup_every_h === null && el("p", {}, word("backups.off")),
    el("p", { class: "aside" }, word("backups.folder", { folder: backup_folder })),
  );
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
    const glance = await api("admin/glance");
    redraw(state, { ...glance, now: Math.floor(glance.now / 60_000) }, () => [
      figuresPanel(glance),
      backupsPanel(glance),
      fairPlayPanel(glance, refresh),
    ]);
  }

  await refresh();
  poll(refresh, REFRESH_MS);
  return el("div", { class: "stack" }, state, closingForm());
}
