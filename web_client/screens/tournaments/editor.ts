/** The page on which a tournament is made, or changed until it starts. */

import { button, type Child, el } from "../../dom.ts";
import { api, siteUrl } from "../../net/api.ts";
import type { TournamentRules } from "../../net/messages.ts";
import { preferences } from "../../preferences.ts";
import { t } from "../../text/text.ts";
import { fromAddress } from "../../ui/address.ts";
import { openDialog } from "../../ui/dialog.ts";
import { changesTo, checkbox } from "../../ui/fields.ts";
import { markSection } from "../../ui/navigation.ts";
import { sheet, show } from "../../ui/page.ts";
import { attempt } from "../../ui/toast.ts";
import { NameField } from "../name-field.ts";
import { RulesForm } from "./rules-form.ts";

/** Safari limits how often a page may rewrite its history. */
const DRAFT_AFTER_MS = 350;

function usualRules(): TournamentRules {
  return {
    name: t("form.name.usual"),
    format: "rounds",
    rounds: 3,
    time_limit_s: null,
    break_s: 30,
    starts_at: null,
    repeat: null,
    time_zone: null,
    listed: false,
    shows_invite: false,
    suits: preferences.suits as 1 | 2 | 4,
    grade: null,
    hints: 3,
    undo: "free",
    countdown_s: 5,
  };
}

/** The page's entry in the history holds what was changed, for a reload and for Back. */
function draftForm(rules: TournamentRules) {
  let timer = 0;
  return new RulesForm({ ...rules, ...history.state?.draft }, (edited) => {
    const draft = changesTo(rules, edited);
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState({ draft }, ""), DRAFT_AFTER_MS);
  });
}

function showForm(title: string, onsubmit: (event: Event) => unknown, ...parts: Child[]) {
  show(
    title,
    sheet("narrow", el("h1", {}, title), el("form", { class: "panel", onsubmit }, ...parts)),
  );
  markSection("tournaments");
}

async function openNew() {
  const name = new NameField((await api("me")).player);
  const form = draftForm(usualRules());
  const problem = el("p", { class: "problem", role: "alert" });
  const club = fromAddress("club");
  let plays = true;

  async function create() {
    const { id } = await (club
      ? api(`clubs/${encodeURIComponent(club)}/tournaments`, form.rules)
      : api("tournaments", form.rules));
    if (plays) {
      await api(`tournaments/${id}/join`, {}).catch(() => {}); // its page offers that again
    }
    location.replace(siteUrl(`t/${id}`));
  }

  const playsToo = checkbox("plays", t("form.plays"), plays, (checked) => {
    plays = checked;
  });
  const submit = el(
    "button",
    { class: "primary large", "data-action": "create" },
    t("form.create"),
  );
  const onsubmit = name.before(create, (text) => problem.replaceChildren(text));
  const title = t(club ? "club.new_tournament.title" : "tournaments.new");
  showForm(title, onsubmit, ...form.parts, name.element, playsToo, problem, submit);
}

function askWhich(saveThis: (event: Event) => unknown, saveAll: (event: Event) => unknown) {
  openDialog(t("host.change.title"), (close) => [
    el(
      "div",
      { class: "stack", onclick: close },
      button("save-this", t("host.change.one"), saveThis),
      button("save-all", t("host.change.all"), saveAll),
    ),
    button("cancel", t("cancel"), close, { class: "quiet" }),
  ]);
}

async function openChange(id: string) {
  const { options, access, phase } = await api(`tournaments/${id}`);
  const address = siteUrl(`t/${id}`);
  if (!access.is_host || phase !== "scheduled") {
    location.replace(address);
    return;
  }
  const form = draftForm(options);
  const problem = el("p", { class: "problem", role: "alert" });

  const changes = () => changesTo(options, form.rules);
  const [saveThis, saveAll] = [true, false].map((onlyThis) =>
    attempt(
      async () => {
        await api(`tournaments/${id}/options?only_this=${onlyThis}`, changes());
        location.replace(address);
      },
      (text) => problem.replaceChildren(text),
    ),
  );

  function onsubmit(event: Event) {
    event.preventDefault();
    const changed = Object.keys(changes());
    // How a series repeats can't be changed for one tournament alone.
    if (options.repeat && changed.length > 0 && !changed.includes("repeat")) {
      askWhich(saveThis, saveAll);
    } else {
      saveAll(event);
    }
  }

  const ways = el(
    "div",
    { class: "row end" },
    el("a", { class: "button", href: address.href }, t("cancel")),
    el("button", { class: "primary", "data-action": "save" }, t("save")),
  );
  showForm(t("option.more"), onsubmit, ...form.parts, problem, ways);
}

export function open(id?: string) {
  return id ? openChange(id) : openNew();
}
