/** The rooms that their hosts have listed, and the field for an invite to any other. */

import { button, el, redraw } from "../../dom.ts";
import { api, RefusedError, siteUrl } from "../../net/api.ts";
import type { Listing } from "../../net/messages.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { codeInput, field } from "../../ui/fields.ts";
import { panel } from "../../ui/page.ts";
import { enterRoom } from "../go-to.ts";
import type { NameField } from "../name-field.ts";
import { invitedUrl } from "../tournament-ways.ts";

/** Its link, or its twelve characters. */
const CLUB_INVITE = /\/cj\/|^([\s-]*[^\s-]){12}$/;

function listing(room: Listing, name: NameField) {
  const isRacing = room.phase === "countdown" || room.phase === "running";
  const facts = [
    t("suits", { count: room.suits }),
    t("rooms.seats", { taken: room.names.length, seats: room.seats }),
    ...(isRacing ? [t("rooms.racing")] : []),
  ];
  const about = el(
    "div",
    {},
    el(
      "b",
      {},
      el("bdi", {}, room.title ?? t("rooms.untitled", { name: isolated(room.names[0] ?? "…") })),
    ),
    el("small", {}, facts.join(" · ")),
  );
  const watch = el("a", { href: `r/${room.id}?watch=1` }, t("rooms.watch"));
  const join = name.before(() => enterRoom("join", { room: room.id }));
  return el("li", {}, about, watch, room.open && button("join-room", t("home.join"), join));
}

/** Takes a seat by a code or an invite. Any other link to this site is simply followed. */
async function follow(typed: string) {
  const root = siteUrl(".").href;
  const path = typed.startsWith(root) ? typed.slice(root.length) : "";
  if (path && !/^[jr]\//.test(path)) {
    location.assign(typed);
    return;
  }
  try {
    await enterRoom("join", { invite: typed });
  } catch (error) {
    const reason = error instanceof RefusedError && error.refusal.reason;
    const room = /\/(r\/[\w-]+)/.exec(typed)?.[1];
    if (room && reason === "not_listed") {
      location.assign(siteUrl(room)); // it lets them watch, and says how to get a seat
    } else if (reason === "no_such_invite" && CLUB_INVITE.test(typed)) {
      location.assign(siteUrl(`cj/${encodeURIComponent(typed.replace(/.*\/cj\/|\?.*/g, ""))}`));
    } else if (reason === "no_such_invite") {
      location.assign(await invitedUrl(typed));
    } else {
      throw error;
    }
  }
}

function inviteForm(name: NameField) {
  const invite = codeInput("invite");
  const problem = el("p", { class: "problem", role: "alert" });
  const onsubmit = name.before(
    () => follow(invite.value.trim()),
    (text) => problem.replaceChildren(text),
  );
  const join = el("button", { "data-action": "join" }, t("home.join"));
  const row = el("div", { class: "row joined-field" }, field(t("home.invite"), invite), join);
  return el("form", { onsubmit }, row, problem);
}

export function publicRooms(name: NameField) {
  const list = el("ul", { class: "listings rooms" });
  async function refresh() {
    const { rooms } = await api("rooms");
    redraw(list, rooms, () => [
      ...rooms.map((room) => listing(room, name)),
      rooms.length === 0 && el("li", { class: "aside" }, t("rooms.none")),
    ]);
  }
  return { element: panel(t("rooms.title"), inviteForm(name), list), refresh };
}
