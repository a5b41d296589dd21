/** What this page knows of a room, kept up to date from its socket. It knows no DOM. */

import { extend } from "../game/milestones.js";
import { boardOf, Play } from "../game/play.js";
import { patched } from "../game/rules.js";
import { Signal } from "../signal.js";
import { RaceClock } from "./race-clock.js";
import { LiveSocket } from "./socket.js";
import { loadUnsaved, storeUnsaved } from "./unsaved.js";

/** @import {Action, Board, Column} from "../game/rules.js" */
/** @import {Message, Milestone, Progress, Reaction, Refusal, Reject, Room, Standing, State, You} from "./messages.js" */
/** @typedef {LiveSocket<Message>} RoomSocket */

const NOT_CONNECTED = { code: "unreachable", message: "Not connected." };

export class Session {
  changed = new Signal();
  /** @type {Signal<Refusal>} */
  refused = new Signal();
  /** @type {Signal<Reaction>} */
  reacted = new Signal();

  /** @type {Room} */
  room;
  /** @type {You | null} */
  you = null;
  /** @type {Standing[]} */
  standings = [];
  /** @type {Record<string, Column[]> | null} */
  boards = null;
  /** @type {string | undefined} The maker of this page's pass, if theirs is the only board. */
  oneBoardOf;
  /** @type {Play | null} */
  play = null;
  /** @type {Record<string, Milestone[]>} For the chart that spectators see in place of cards. */
  milestones = {};
  watching = 0;
  /** Counts refusals. Forms redraw when it changes, which resets a value that was refused. */
  refusals = 0;
  clock = new RaceClock();
  /** The player has given up, and the server has yet to confirm it. */
  resigns = false;
  socket;

  /** If a rival's rematch reaches the server before ours, we send "ready" in the new lobby. */
  #wantsRematch = false;
  /** @type {{refusal: Refusal | null, resolve: (refusal: Refusal | null) => void}[]} */
  #requests = [];

  /**
   * @param {RoomSocket} socket
   * @param {State} first
   */
  constructor(socket, first) {
    this.socket = socket;
    this.room = first.room;
    this.#resume(first);
    this.#adopt(first);
    this.changed.listen(() => this.#keepUnsaved());
    this.refused.listen(() => {
      this.refusals += 1;
    });
    socket.heard.listen((message) => this.#hear(message));
    socket.statusChanged.listen(() => this.#followSocket());
  }

  get own() {
    return this.standings.find((standing) => standing.player === this.you?.player);
  }

  get isHost() {
    return this.you !== null && this.you.player === this.room.host;
  }

  /**
   * Calls now, and after every change.
   * @param {() => void} listener
   * @param {AbortSignal} until
   */
  watch(listener, until) {
    if (!until.aborted) {
      this.changed.listen(listener, until);
      listener();
    }
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   */
  send(type, fields = {}) {
    const sent = this.socket.send({ type, race: this.room.race, ...fields });
    this.#wantsRematch ||= sent && type === "rematch" && this.room.phase === "finished";
    if (!sent) {
      this.refused.emit(NOT_CONNECTED);
    }
  }

  /**
   * Sends a command, and gives its refusal or null. Only a refusal is answered, so a ping follows
   * it: the server answers in order.
   * @param {string} type
   * @param {object} fields
   * @returns {Promise<Refusal | null>}
   */
  request(type, fields) {
    if (!this.socket.send({ type, race: this.room.race, ...fields })) {
      return Promise.resolve(NOT_CONNECTED);
    }
    return this.settled();
  }

  /**
   * Waits until the server has answered all that was sent before.
   * @returns {Promise<Refusal | null>}
   */
  settled() {
    if (!this.socket.send({ type: "ping" })) {
      return Promise.resolve(NOT_CONNECTED);
    }
    return new Promise((resolve) => this.#requests.push({ refusal: null, resolve }));
  }

  /** Like an action, this waits for the connection if there is none. */
  resign() {
    this.resigns = true;
    this.#sendResignation();
    this.changed.emit();
  }

  #sendResignation() {
    if (this.resigns) {
      this.socket.send({ type: "resign", race: this.room.race });
    }
  }

  /** @param {Board} board */
  #newPlay(board) {
    const play = new Play(board, this.room.options.undo, (...sent) => this.#sendAction(...sent));
    play.changed.listen(() => this.#keepUnsaved());
    return play;
  }

  /**
   * Takes up what an earlier page left unsaved.
   * @param {State} state
   */
  #resume({ room, you }) {
    const unsaved = loadUnsaved(room.id);
    if (!unsaved || unsaved.player !== you?.player) {
      return;
    }
    if (unsaved.race === room.race) {
      this.play = this.#newPlay(unsaved.outbox.board);
      this.play.resume(unsaved.outbox);
      this.resigns = unsaved.resigns;
    } else {
      this.#reportUnsaved(unsaved.outbox.pending.length);
    }
  }

  #keepUnsaved() {
    const { play, resigns, room, you } = this;
    // A page that has lost its seat must leave alone what the one that has it keeps.
    if (you && !this.socket.hasEnded) {
      const isWaiting = play && (play.pending.length > 0 || resigns);
      const whose = { race: room.race, player: you.player };
      storeUnsaved(room.id, isWaiting ? { ...whose, resigns, outbox: play.outbox } : null);
    }
  }

  /** @param {number} count */
  #reportUnsaved(count) {
    if (count > 0) {
      // On a new page, nobody listens yet.
      queueMicrotask(() => this.refused.emit({ code: "unsaved", message: "Moves were lost." }));
    }
  }

  /**
   * @param {Action} action
   * @param {number} seq
   */
  #sendAction(action, seq) {
    const what =
      typeof action === "string"
        ? { type: action }
        : { type: "move", from: action[0], to: action[1], count: action[2] };
    this.socket.send({ ...what, seq, race: this.room.race });
  }

  #followSocket() {
    for (const { resolve } of this.#requests.splice(0)) {
      resolve(NOT_CONNECTED);
    }
    if (this.socket.status === "open") {
      this.play?.resend();
      this.#sendResignation();
    } else if (this.socket.hasEnded) {
      this.play = null;
    } else {
      this.clock.hold();
    }
    this.changed.emit();
  }

  /** @param {Message} message */
  #hear(message) {
    switch (message.type) {
      case "state":
        this.#adopt(message);
        break;
      case "ack":
        this.#updateStandings([message.standing]);
        this.play?.acknowledge(message);
        break;
      case "progress":
        this.#followProgress(message);
        break;
      case "reject":
        this.#takeReject(message);
        break;
      case "reaction":
        this.reacted.emit(message);
        break;
      case "pong":
        this.clock.set(message.clock_ms);
        this.#settleRequest();
        break;
    }
    this.changed.emit();
  }

  /** @param {State} state */
  #adopt({ room, you, standings, boards, one_board_of, milestones, watching, clock_ms }) {
    if (room.race !== this.room.race) {
      this.#reportUnsaved(this.play?.pending.length ?? 0);
      this.play = null;
    }
    this.room = room;
    this.you = you;
    this.standings = standings;
    this.boards = boards ?? null;
    this.oneBoardOf = one_board_of;
    this.milestones = milestones ?? {};
    this.watching = watching;
    this.socket.restsWhenHidden = room.traits.clock_waits;
    this.clock.set(clock_ms, room.phase === "countdown" || room.phase === "running");
    if (you?.columns && this.own) {
      const board = boardOf(you.columns, this.own);
      this.play ??= this.#newPlay(board);
      this.#reportUnsaved(this.play.adopt(you, board));
    }
    this.resigns &&= this.own?.status === "playing";
    if (this.#wantsRematch && room.phase !== "finished") {
      this.#wantsRematch = false;
      if (this.own?.status === "waiting") {
        this.send("ready");
      }
    }
  }

  /** @param {Progress} progress */
  #followProgress({ clock_ms, standings, boards, watching }) {
    this.clock.set(clock_ms);
    this.watching = watching;
    for (const { player, best, stock } of standings) {
      extend(this.milestones[player] ?? [], [clock_ms, best.cleared, best.hidden, stock]);
    }
    this.#updateStandings(standings);
    for (const [player, changes] of Object.entries(boards ?? {})) {
      if (this.boards?.[player]) {
        this.boards[player] = patched(this.boards[player], changes);
      }
    }
  }

  /** @param {Standing[]} changed */
  #updateStandings(changed) {
    this.standings = this.standings.map(
      (old) => changed.find((standing) => standing.player === old.player) ?? old,
    );
  }

  #settleRequest() {
    const request = this.#requests.shift();
    request?.resolve(request.refusal);
  }

  /** @param {Reject} reject */
  #takeReject(reject) {
    if (reject.seq === null && this.#requests.length > 0) {
      this.#requests[0].refusal = reject;
      return;
    }
    // A reject of something sent in the previous race is not shown: that screen is gone.
    if (reject.reason !== "other_race" && (reject.seq === null || this.play?.takeBack())) {
      this.refused.emit(reject);
    }
  }
}

/**
 * @param {string} roomId
 * @param {boolean} watchOnly
 * @returns {RoomSocket}
 */
export function roomSocket(roomId, watchOnly) {
  return new LiveSocket(`rooms/${roomId}`, watchOnly);
}

/**
 * Connects, and gives the session once the room's state has come.
 * @param {RoomSocket} socket
 * @param {(session: Session) => void} begin
 * @param {() => void} [waiting] Called when the socket's status changes before that.
 */
export function openSession(socket, begin, waiting = () => {}) {
  const untilState = new AbortController();
  socket.statusChanged.listen(waiting, untilState.signal);
  socket.heard.listen((message) => {
    if (message.type === "state") {
      untilState.abort();
      begin(new Session(socket, message));
    }
  }, untilState.signal);
  socket.open();
}
