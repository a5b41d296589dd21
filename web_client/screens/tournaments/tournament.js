/** A tournament's page. It takes an entrant to the cards when they are due, and back again. */

import { api, pass } from "../../net/api.js";
import { wantsMotion } from "../../preferences.js";
import { celebrate } from "../../race-view/celebration.js";
import { playSound, prepareSound } from "../../race-view/sound.js";
import { refusalText, t } from "../../text/text.js";
import { fromAddress } from "../../ui/address.js";
import { showBanner } from "../../ui/banner.js";
import { closeDialogs } from "../../ui/dialog.js";
import { alertIfHidden } from "../../ui/page.js";
import { toast } from "../../ui/toast.js";
import { NameField } from "../name-field.js";
import { rememberCommitment } from "../review/fairness.js";
import { stageText } from "./clock.js";
import { connect, showEnding } from "./connect.js";
import { openHall } from "./hall.js";
import { openPlaying } from "./playing.js";
import { openProjector } from "./projector.js";
import { Seat } from "./seat.js";

/** @import {Session} from "../../net/session.js" */
/** @import {TournamentFeed} from "../../net/tournament-feed.js" */

/**
 * What the screens of this page share.
 * @typedef {object} Visit
 * @property {TournamentFeed} feed
 * @property {Seat} seat
 * @property {NameField} name
 * @property {() => void} turn Goes from the cards to the standings, or back.
 */

const LINGER_MS = 1500;

class TournamentPage {
  /** @type {Session | "hall" | "ending" | null} */
  #shown = null;
  /** @type {{playingOut: Promise<void> | null} | null} */
  #table = null;
  #life = new AbortController();
  /** The entrant has left their cards for a look at the whole table. */
  #looksAround = false;
  #lingers = false;
  #feed;
  #seat;
  #name;

  /**
   * @param {TournamentFeed} feed
   * @param {NameField} name
   */
  constructor(feed, name) {
    this.#feed = feed;
    this.#name = name;
    this.#seat = new Seat(feed);
    this.#seat.taken.listen((session) => this.#welcome(session));
    this.#seat.changed.listen(() => this.#update());
    feed.watch(() => this.#update());
  }

  /** @param {Session} session */
  #welcome(session) {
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

  /** @param {Session | "hall" | "ending"} screen */
  #open(screen) {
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

/** @param {TournamentFeed} feed */
function announceTheEnd(feed) {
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

/** @param {string} id */
export async function open(id) {
  if (pass || fromAddress("watch") !== null) {
    openProjector(await connect(id));
    return;
  }
  const [feed, { player }] = await Promise.all([connect(id), api("me")]);
  prepareSound();
  new TournamentPage(feed, new NameField(player));
  announceTheEnd(feed);
}
