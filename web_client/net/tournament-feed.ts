/** What this page knows of a tournament, kept up to date from its socket. It knows no DOM. */

import { Signal } from "../signal.ts";
import { api } from "./api.ts";
import type { Pong, Reject, Tournament } from "./messages.ts";
import { RaceClock } from "./race-clock.ts";
import { LiveSocket } from "./socket.ts";

export type TournamentSocket = LiveSocket<Tournament | Pong | Reject>;

export class TournamentFeed {
  changed = new Signal();
  socket;
  view;
  #clock = new RaceClock();

  constructor(socket: TournamentSocket, first: Tournament) {
    this.socket = socket;
    this.view = first;
    this.#adopt(first);
    socket.heard.listen((message) => {
      if (message.type === "tournament") {
        this.#adopt(message);
      } else if (message.type === "pong") {
        this.#clock.set(message.clock_ms);
      }
    });
    socket.statusChanged.listen(() => {
      if (socket.status === "reconnecting" && this.view.phase !== "scheduled") {
        this.#clock.isGuess = true;
        if (socket.trouble) {
          this.#clock.hold();
        }
      }
      this.changed.emit();
    });
  }

  /** Negative before a start, and null while there is nothing to time. */
  get clockMs() {
    return this.view.clock_ms === null ? null : this.#clock.read();
  }

  get isClockAGuess() {
    return this.#clock.isGuess;
  }

  get isOver() {
    return this.view.phase === "finished" || this.view.phase === "cancelled";
  }

  get isSprint() {
    return this.view.format === "sprint";
  }

  /** Whether anybody has been given points, or can be at any moment. Cancelling voids them. */
  get hasPoints() {
    const { phase, round } = this.view;
    const hasBegun = phase !== "scheduled" && phase !== "cancelled";
    return hasBegun && (this.isSprint || round > 1 || phase === "break" || phase === "finished");
  }

  /** Calls now, and after every change. */
  watch(listener: () => void, until?: AbortSignal) {
    this.changed.listen(listener, until);
    listener();
  }

  post<Action extends string>(action: Action, body: object = {}) {
    const path: `tournaments/${string}/${Action}` = `tournaments/${this.view.id}/${action}`;
    return api(path, body);
  }

  async join(invite: string | null) {
    this.#adopt(await this.post("join", { invite }));
    this.socket.open(); // the old one may be from before this browser was a player
  }

  #adopt(view: Tournament) {
    const { phase, round, options } = this.view;
    if (
      view.phase !== phase ||
      view.round !== round ||
      view.options.starts_at !== options.starts_at
    ) {
      this.#clock = new RaceClock();
    }
    this.#clock.set(view.clock_ms ?? 0, view.clock_ms !== null);
    this.view = view;
    this.changed.emit();
  }
}

/**
 * Connects, and gives the feed once its first frame has come.
 * @param waiting Called when its status changes before that.
 */
export function openFeed(
  id: string,
  waiting: (socket: TournamentSocket) => void,
): Promise<TournamentFeed> {
  const socket: TournamentSocket = new LiveSocket(`tournaments/${id}`, false);
  const untilFirst = new AbortController();
  socket.statusChanged.listen(() => waiting(socket), untilFirst.signal);
  socket.open();
  return new Promise((resolve) => {
    socket.heard.listen((message) => {
      if (message.type === "tournament") {
        untilFirst.abort();
        resolve(new TournamentFeed(socket, message));
      }
    }, untilFirst.signal);
  });
}
