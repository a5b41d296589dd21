/** What this page knows of a room, kept up to date from its socket. It knows no DOM. */

import { History } from "../game/history.ts";
import { extend } from "../game/milestones.ts";
import { boardOf, type Outbox, Play } from "../game/play.ts";
import { type Action, type Board, type Column, patched } from "../game/rules.ts";
import { Signal } from "../signal.ts";
import type {
  Message,
  Milestone,
  Progress,
  Reaction,
  Refusal,
  Reject,
  Room,
  Standing,
  State,
  You,
} from "./messages.ts";
import { loadPast, storePast } from "./past.ts";
import { RaceClock } from "./race-clock.ts";
import { LiveSocket } from "./socket.ts";
import { loadUnsaved, storeUnsaved } from "./unsaved.ts";

export type RoomSocket = LiveSocket<Message>;

const NOT_CONNECTED = { code: "unreachable", message: "Not connected." };

export class Session {
  changed = new Signal();
  refused = new Signal<Refusal>();
  reacted = new Signal<Reaction>();

  room: Room;
  you: You | null = null;
  standings: Standing[] = [];
  boards: Record<string, Column[]> | null = null;
  /** The maker of this page's pass, if theirs is the only board. */
  oneBoardOf: string | undefined;
  play: Play | null = null;
  history: History | null = null;
  /** For the chart that spectators see in place of cards. */
  milestones: Record<string, Milestone[]> = {};
  watching = 0;
  /** Counts refusals. Forms redraw when it changes, which resets a value that was refused. */
  refusals = 0;
  clock = new RaceClock();
  /** The player has given up, and the server has yet to confirm it. */
  resigns = false;
  socket;

  /** If a rival's rematch reaches the server before ours, we send "ready" in the new lobby. */
  #wantsRematch = false;
  #requests: { refusal: Refusal | null; resolve: (refusal: Refusal | null) => void }[] = [];

  constructor(socket: RoomSocket, first: State) {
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
    socket.pageMayGo.listen(() => this.#keepPast());
  }

  get own() {
    return this.standings.find((standing) => standing.player === this.you?.player);
  }

  get isHost() {
    return this.you !== null && this.you.player === this.room.host;
  }

  /** Calls now, and after every change. */
  watch(listener: () => void, until: AbortSignal) {
    if (!until.aborted) {
      this.changed.listen(listener, until);
      listener();
    }
  }

  send(type: string, fields: object = {}) {
    const sent = this.socket.send({ type, race: this.room.race, ...fields });
    this.#wantsRematch ||= sent && type === "rematch" && this.room.phase === "finished";
    if (!sent) {
      this.refused.emit(NOT_CONNECTED);
    }
  }

  /**
   * Sends a command, and gives its refusal or null. Only a refusal is answered, so a ping follows
   * it: the server answers in order.
   */
  request(type: string, fields: object): Promise<Refusal | null> {
    if (!this.socket.send({ type, race: this.room.race, ...fields })) {
      return Promise.resolve(NOT_CONNECTED);
    }
    return this.settled();
  }

  /** Waits until the server has answered all that was sent before. */
  settled(): Promise<Refusal | null> {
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

  #newPlay(board: Board) {
    const play = new Play(board, this.room.options.undo, (...sent) => this.#sendAction(...sent));
    play.changed.listen(() => this.#keepUnsaved());
    this.history = new History(play, () => this.socket.status === "open" && navigator.onLine);
    return play;
  }

  /** Takes up what an earlier page left: its unsaved actions, and its way back. */
  #resume({ room, you }: State) {
    const [unsaved, past] = [loadUnsaved(room.id), loadPast()];
    const isOwn = (kept: { race: string; player: string }) =>
      kept.race === room.race && kept.player === you?.player;
    if (unsaved?.player === you?.player && unsaved && !isOwn(unsaved)) {
      this.#reportUnsaved(unsaved.outbox.pending.length);
    }
    const waiting = unsaved && isOwn(unsaved) ? unsaved : null;
    // It is out of date if another tab has added to the unsaved actions, or has sent them.
    const isCurrent = (outbox: Outbox) =>
      waiting ? JSON.stringify(outbox) === JSON.stringify(waiting.outbox) : !outbox.pending.length;
    const recalled = past && isOwn(past) && isCurrent(past.outbox) ? past : null;
    const outbox = (waiting ?? recalled)?.outbox;
    if (outbox) {
      this.play = this.#newPlay(outbox.board);
      this.play.resume(outbox, recalled?.boards ?? []);
      this.history?.resume(recalled?.gestures ?? { done: [], undone: [] });
      this.resigns = waiting?.resigns ?? false;
    }
  }

  #keepPast() {
    const { play, history, room, you } = this;
    if (play && history && you) {
      const past = { outbox: play.outbox, boards: play.earlierBoards, gestures: history.gestures };
      storePast({ race: room.race, player: you.player, ...past });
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

  #reportUnsaved(count: number) {
    if (count > 0) {
      // On a new page, nobody listens yet.
      queueMicrotask(() => this.refused.emit({ code: "unsaved", message: "Moves were lost." }));
    }
  }

  #sendAction(action: Action, seq: number) {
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
    } else if (this.room.traits.clock_waits || this.socket.trouble) {
      this.clock.hold();
    } else {
      this.clock.isGuess = true;
    }
    this.changed.emit();
  }

  #hear(message: Message) {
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

  #adopt({ room, you, standings, boards, one_board_of, milestones, watching, clock_ms }: State) {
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

  #followProgress({ clock_ms, standings, boards, watching }: Progress) {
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

  #updateStandings(changed: Standing[]) {
    this.standings = this.standings.map(
      (old) => changed.find((standing) => standing.player === old.player) ?? old,
    );
  }

  #settleRequest() {
    const request = this.#requests.shift();
    request?.resolve(request.refusal);
  }

  #takeReject(reject: Reject) {
    if (reject.seq === null && this.#requests.length > 0) {
      this.#requests[0].refusal = reject;
      return;
    }
    // A reject of something sent in the previous race is not shown: that screen is gone.
    if (reject.reason !== "other_race" && (reject.seq === null || this.play?.takeBack())) {
      const isTooLate = reject.seq !== null && reject.code === "not_running";
      this.refused.emit(isTooLate ? { ...reject, reason: "too_late" } : reject);
    }
  }
}

export function roomSocket(roomId: string, watchOnly: boolean): RoomSocket {
  return new LiveSocket(`rooms/${roomId}`, watchOnly);
}

/**
 * Connects, and gives the session once the room's state has come.
 * @param waiting Called when the socket's status changes before that.
 */
export function openSession(
  socket: RoomSocket,
  begin: (session: Session) => void,
  waiting: () => void = () => {},
) {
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
