/** An entrant's place at the cards, from one room of a tournament to the next. */

import { RefusedError } from "../../net/api.ts";
import { openSession, type RoomSocket, roomSocket, type Session } from "../../net/session.ts";
import type { TournamentFeed } from "../../net/tournament-feed.ts";
import { Signal } from "../../signal.ts";
import { repeat } from "../../ui/repeat.ts";
import { reportRefusal } from "../../ui/toast.ts";

const RETRY_MS = 1000;

export class Seat {
  changed = new Signal();
  taken = new Signal<Session>();
  /** Of the latest room that has sent its state. */
  session: Session | null = null;
  /** Of the latest room. */
  socket: RoomSocket | null = null;
  /** A frame can be older than the answer to "next", and must not lead back. */
  #rooms: string[] = [];
  #isAdvancing = false;
  #feed;

  constructor(feed: TournamentFeed) {
    this.#feed = feed;
    feed.watch(() => this.#follow());
    repeat(() => this.#follow(), RETRY_MS);
  }

  /** The session whose cards are in play. Between two deals of a sprint it is the old one. */
  get inPlay() {
    const { session } = this;
    const isPlaying = session?.own?.status === "ready" || session?.own?.status === "playing";
    const isHere = !this.socket?.hasEnded && !this.#feed.isOver;
    return isHere && (isPlaying || this.#isAdvancing) ? session : null;
  }

  get isInAnotherTab() {
    return this.socket?.status === "replaced" && this.#feed.view.you?.status === "playing";
  }

  /** In a sprint. The moves on their way are counted first. */
  async nextDeal() {
    if (this.#isAdvancing) {
      return;
    }
    this.#isAdvancing = true;
    const after = this.#rooms.at(-1) ?? this.#feed.view.you?.latest_room;
    try {
      const refusal = this.session?.play?.pending.length ? await this.session.settled() : null;
      if (refusal?.code === "unreachable") {
        throw new RefusedError(refusal);
      }
      this.#sit((await this.#feed.post("next", { after })).room);
    } catch (error) {
      this.#isAdvancing = false;
      this.changed.emit();
      throw error;
    }
  }

  #follow() {
    const { you, phase } = this.#feed.view;
    if (you?.room && you.status === "playing") {
      this.#sit(you.room);
    }
    if (this.#feed.isSprint && phase === "running" && you?.status !== "left" && this.#hasWon()) {
      this.nextDeal().catch((error) => reportRefusal(error, () => {})); // it is tried again
    }
  }

  #hasWon() {
    const { you } = this.#feed.view;
    const latest = this.#rooms.at(-1) ?? you?.latest_room;
    const wonHere = this.session?.room.id === latest && this.session?.own?.status === "won";
    return you && (wonHere || (you.has_won && you.latest_room === latest));
  }

  #sit(roomId: string) {
    if (this.#rooms.includes(roomId)) {
      return;
    }
    this.#rooms.push(roomId);
    this.socket?.close();
    this.socket = roomSocket(roomId, false);
    const begin = (session: Session) => this.#begin(session);
    openSession(this.socket, begin, () => {
      this.#isAdvancing &&= !this.socket?.hasEnded;
      this.changed.emit();
    });
  }

  #begin(session: Session) {
    this.session = session;
    this.#isAdvancing = false;
    let before = session.own?.status;
    session.changed.listen(() => {
      if (session.own?.status !== before) {
        before = session.own?.status;
        this.#follow();
        this.changed.emit();
      }
    });
    session.socket.statusChanged.listen(() => this.changed.emit());
    this.taken.emit(session);
    this.changed.emit();
  }
}
