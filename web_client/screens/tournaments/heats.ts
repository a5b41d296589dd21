/** The heats that are still being played, one at a time, for whoever waits. */

import { button, el, redraw } from "../../dom.ts";
import { openSession, roomSocket } from "../../net/session.ts";
import type { TournamentFeed } from "../../net/tournament-feed.ts";
import { Lanes } from "../../race-view/lanes.ts";
import { t } from "../../text/text.ts";
import { panel } from "../../ui/page.ts";
import { onTick } from "../room/clock.ts";

function lanesOf(roomId: string, own: string | undefined, until: AbortSignal) {
  const lanes = new Lanes();
  const socket = roomSocket(roomId, true);
  until.addEventListener("abort", () => socket.close());
  openSession(socket, (session) => {
    session.watch(() => lanes.show(session.standings, own), until);
    onTick(session, (clockMs) => lanes.tick(clockMs), until);
  });
  return lanes.element;
}

export function heatsPanel(feed: TournamentFeed, until: AbortSignal) {
  const choices = el("div", { class: "row heat-choices" });
  const holder = el("div", { class: "heat" });
  const section = panel(t("tournament.heats"), choices, holder);
  let chosen: string | undefined;
  let watching = new AbortController();
  until.addEventListener("abort", () => watching.abort());

  function draw() {
    const { heats, you, access, host_has_looked } = feed.view;
    // A host's socket is sent the cards, and that would bar them from joining.
    const isShut = access.is_host && !you && !host_has_looked;
    const rooms = isShut ? [] : heats.map(({ room }) => room);
    const room = [chosen, you?.room, rooms[0]].find((each) => each && rooms.includes(each));
    section.hidden = !room;
    choices.hidden = rooms.length < 2;
    redraw(holder, room ?? null, () => {
      watching.abort();
      watching = new AbortController();
      return [room && lanesOf(room, you?.player, watching.signal)];
    });
    redraw(choices, [rooms, room], () =>
      heats.map((heat) => {
        const choose = () => {
          chosen = heat.room;
          draw();
        };
        const label = t("tournament.heat", { number: heat.number });
        return button(`heat-${heat.number}`, label, choose, {
          "aria-pressed": String(heat.room === room),
        });
      }),
    );
  }

  feed.watch(draw, until);
  return section;
}
