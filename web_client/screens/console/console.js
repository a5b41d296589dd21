/** The operator's console. */

import { button, el, redraw } from "../../dom.js";
import { api, siteUrl } from "../../net/api.js";
import { fromAddress } from "../../ui/address.js";
import { sheet, show } from "../../ui/page.js";
import { poll } from "../../ui/repeat.js";
import { attempt } from "../../ui/toast.js";
import { backupAlarm } from "./backups.js";
import { logTab } from "./log.js";
import { playersTab } from "./players.js";
import { queueTab } from "./queue.js";
import { serverTab } from "./server.js";
import { settingsTab } from "./settings.js";
import { word } from "./words.js";

const LOOK_EVERY_MS = 5000;
const TABS = /** @type {const} */ ([
  ["queue", queueTab],
  ["players", playersTab],
  ["server", serverTab],
  ["settings", settingsTab],
  ["log", logTab],
]);

export async function open() {
  const [shown, build] = TABS.find(([name]) => name === fromAddress("tab")) ?? TABS[0];
  const links = TABS.map(([name]) => {
    const attributes = {
      class: "button",
      href: `admin?tab=${name}`,
      "data-action": `tab-${name}`,
      "aria-current": name === shown && "page",
    };
    return el("a", attributes, word(`tab.${name}`));
  });
  const leave = attempt(async () => {
    await api("admin/leave", {});
    location.assign(siteUrl("."));
  });
  const top = el(
    "div",
    { class: "row spread" },
    el("h1", {}, word("title")),
    button("leave", word("leave"), leave, { class: "link" }),
  );
  const tabs = el("nav", { class: "row tabs", "aria-label": word("title") }, ...links);
  const alarm = el("div", { class: "backup-alarm" });
  const lookAtBackups = async () => {
    const backups = await api("admin/backups");
    redraw(alarm, { ...backups, now: Math.floor(backups.now / 60_000) }, () => [
      backupAlarm(backups),
    ]);
  };
  const [content] = await Promise.all([build(), lookAtBackups()]);
  poll(lookAtBackups, LOOK_EVERY_MS);
  show(word("title"), sheet("console", top, alarm, tabs, content));
}
