/** An invite link. It leaves no trace of the invite in the address bar. */

import { el } from "../../dom.ts";
import { api, siteUrl } from "../../net/api.ts";
import { signIn } from "../../net/identity.ts";
import { isolated, nameElement } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { sheet, show } from "../../ui/page.ts";
import { NameField } from "../name-field.ts";
import { showNotice } from "../notice.ts";

async function takeSeat(invite: string) {
  const { room } = await api("join", { invite });
  location.replace(siteUrl(`r/${room}`));
}

/** A newcomer's seat takes a press, since a mail scanner opens links too, and runs their scripts. */
async function askNewcomer(invite: string) {
  const { seats, options, locked } = await api("room-invite", { invite });
  if (locked || seats.filter((seat) => seat.plays).length >= options.seats) {
    showNotice(locked ? "room_locked" : "room_full");
    return;
  }
  const name = new NameField(null);
  const problem = el("p", { class: "problem", role: "alert" });
  const onsubmit = name.before(
    () => takeSeat(invite),
    (text) => problem.replaceChildren(text),
  );
  const names = seats.flatMap((seat, index) => [index > 0 && ", ", nameElement(seat)]);
  const suits = t("suits", { count: options.suits });
  const form = el(
    "form",
    { class: "panel", onsubmit },
    el("p", {}, t("join.text", { suits })),
    seats.length > 0 && el("p", {}, t("join.seated"), " ", ...names),
    name.element,
    problem,
    el("button", { class: "primary large", "data-action": "join" }, t("lobby.join")),
  );
  const title = options.title ?? t("invite.share.title");
  const known = el("a", { href: "transfer" }, t("home.transfer"));
  show(isolated(title), sheet("narrow", el("h1", {}, el("bdi", {}, title)), form, known));
}

export async function open(invite: string) {
  showNotice("connecting");
  if ((await api("me")).player) {
    await signIn(); // under a name that they have typed and not yet played under
    await takeSeat(invite);
  } else {
    await askNewcomer(invite);
  }
}
