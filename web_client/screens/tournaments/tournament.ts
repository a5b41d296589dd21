/** A tournament's page. It takes an entrant to the cards when they are due, and back again. */

import { api, pass } from "../../net/api.ts";
import type { Session } from "../../net/session.ts";
import type { TournamentFeed } from "../../net/tournament-feed.ts";
import { wantsMotion } from "../../preferences.ts";
import { celebrate } from "../../race-view/celebration.ts";
import { playSound, prepareSound } from "../../race-view/sound.ts";
import { refusalText, t } from "../../text/text.ts";
import { fromAddress } from "../../ui/address.ts";
import { showBanner } from "../../ui/banner.ts";
import { closeDialogs } from "../../ui/dialog.ts";
import { alertIfHidden } from "../../ui/page.ts";
import { toast } from "../../ui/toast.ts";
import { NameField } from "../name-field.ts";
import { rememberCommitment } from "../review/fairness.ts";
import { stageText } from "./clock.ts";
import { connect, showEnding } from "./connect.ts";
import { openHall } from "./hall.ts";
import { openPlaying } from "./playing.ts";
import { openProjector } from "./projector.ts";
import { Seat } from "./seat.ts";

/** What the screens of this page share. */
export type Visit = {
  feed: TournamentFeed;
  seat: Seat;
  name: NameField;
  /** Goes from the cards to the standings, or back. */
  turn: () => void;
};

const LINGER_MS = 1500;

class TournamentPage {
  #shown: Session | "hall" | "ending" | null = null;
  #table: { playingOut: Promise<void> | null } | null = null;
  #life = new AbortController();
  /** The entrant has left their cards for a look at the whole table. */
  #looksAround = false;
  #lingers = false;
  #feed;
  #seat;
  #name;

  constructor(feed: TournamentFeed, name: NameField) {
    this.#feed = feed;
    this.#name = name;
    this.#seat = new Seat(feed);
    this.#seat.taken.listen((session) => this.#welcome(session));
    this.#seat.changed.listen(() => this.#update());
    feed.watch(() => this.#update());
  }

  #welcome(session: Session) {
    this.#looksAround = false;
    this.#lingers = false;
    closeDialogs();
    rememberCommitment(session.room);
    session.refused.listen((refusal) => toast(refusalText(refusal)));
    if (this.#shown === "hall" || !this.#feed.isSprint) {
      playSound("start");
      alertIfHidden(stageText(this.#feed.view));
    }
  }

  #update() {
    const feed = this.#feed;
    const inPlay = this.#seat.inPlay;
    const { status, trouble } =
      inPlay?.socket.status === "reconnecting" ? inPlay.socket : feed.socket;
    showBanner(status === "reconnecting" ? t(trouble ?? "reconnecting") : "");
    const hasEnded = feed.socket.hasEnded || feed.socket.status === "blocked";
    const wanted = (!this.#looksAround && inPlay) || (hasEnded ? "ending" : "hall");
    if (wanted === this.#shown || this.#lingers) {
      return;
    }
    const { session } = this.#seat;
    if (this.#table && wanted === "hall" && session?.own?.status === "won") {
      this.#celebrate();
    } else {
      this.#open(wanted);
    }
  }

  /** The table stays until the last run has flown off it. */
  async #celebrate() {
    const table = this.#table;
    this.#table = null;
    this.#lingers = true;
    await table?.playingOut;
    celebrate();
    const goOn = () => {
      this.#lingers = false;
      this.#update();
    };
    setTimeout(goOn, wantsMotion() ? LINGER_MS : 0);
  }

  #open(screen: Session | "hall" | "ending") {
    this.#life.abort();
    this.#life = new AbortController();
    this.#shown = screen;
    this.#table = null;
    const turn = () => {
      this.#looksAround = screen !== "hall";
      this.#update();
    };
    const visit = { feed: this.#feed, seat: this.#seat, name: this.#name, turn };
    if (screen === "ending") {
      showEnding(this.#feed.socket);
    } else if (screen === "hall") {
      openHall(visit, this.#life.signal);
    } else {
      this.#table = openPlaying(visit, screen, this.#life.signal);
    }
  }
}

function announceTheEnd(feed: TournamentFeed) {
  let wasOver = feed.isOver;
  feed.changed.listen(() => {
    const { you, phase } = feed.view;
    if (feed.isOver && !wasOver && you) {
      alertIfHidden(stageText(feed.view));
      if (phase === "finished" && you.place === 1 && you.points > 0) {
        celebrate();
      }
    }
    wasOver = feed.isOver;
  });
}

export async function open(id: string) {
  if (pass || fromAddress("watch") !== null) {
    openProjector(await connect(id));
    return;
  }
  const [feed, { player }] = await Promise.all([connect(id), api("me")]);
  prepareSound();
  new TournamentPage(feed, new NameField(player));
  announceTheEnd(feed);
}
