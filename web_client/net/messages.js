/** The shapes of what the server sends. docs/protocol.md says what they mean. */

/** @import {Action, Column, Move} from "../game/rules.js" */

/** @typedef {Move | "deal"} Hint */
/** @typedef {{id: string, name: string}} Player */
/** @typedef {[time: number, cleared: number, hidden: number, stock: number]} Milestone */
/** @typedef {{cleared: number, hidden: number, at_ms: number}} Best */

/**
 * @typedef {object} Standing
 * @property {string} player
 * @property {string} name
 * @property {"waiting" | "ready" | "playing" | "won" | "resigned" | "timed_out"} status
 * @property {number} cleared
 * @property {number} hidden
 * @property {number} stock
 * @property {number} moves
 * @property {number} undos
 * @property {number} hints
 * @property {number} score
 * @property {Best} best
 * @property {number | null} time_ms
 * @property {number | null} place
 * @property {boolean} [online]
 * @property {boolean} [removed]
 * @property {boolean} [ghost]
 * @property {Pace | null} [bot]
 * @property {string} [race] On a leaderboard.
 * @property {number | null} [percentile]
 */

/**
 * @typedef {object} Options
 * @property {number} suits
 * @property {number} seats
 * @property {boolean} listed
 * @property {Pace[]} bots
 * @property {"cards" | "standings"} watch
 * @property {number | null} hints
 * @property {"free" | "no_peek" | "off"} undo
 * @property {number} countdown_s
 * @property {number | null} time_limit_s
 */

/** @typedef {{player: string, name: string, plays: boolean, points: number}} Seat */

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {"race" | "match" | "ghost" | "practice" | "daily"} kind
 * @property {boolean} rated
 * @property {string | null} source
 * @property {string | null} date
 * @property {"lobby" | "countdown" | "running" | "finished"} phase
 * @property {number} suits
 * @property {string} race
 * @property {string | null} commitment
 * @property {boolean} chosen
 * @property {"preparing" | "trying" | "proven" | "unproven"} proof
 * @property {Options} options
 * @property {number | null} limit_ms
 * @property {boolean} time_called
 * @property {string | null} last_race
 * @property {string | null} host
 * @property {boolean} locked
 * @property {Seat[]} seats
 */

/**
 * @typedef {object} You
 * @property {string} player
 * @property {number} seq
 * @property {Column[] | null} columns
 * @property {string | null} invite
 * @property {string} [runs]
 * @property {string} [steps]
 * @property {Hint[]} [hints]
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {Room} room
 * @property {number} clock_ms
 * @property {Standing[]} standings
 * @property {You | null} you
 * @property {number} watching
 * @property {Record<string, Milestone[]>} [milestones]
 * @property {Record<string, Column[]>} [boards]
 */

/**
 * @typedef {object} Ack
 * @property {"ack"} type
 * @property {number} seq
 * @property {Record<string, Column>} columns
 * @property {Standing} standing
 * @property {string} [runs]
 * @property {Hint[]} [hints]
 */

/**
 * @typedef {object} Progress
 * @property {"progress"} type
 * @property {number} clock_ms
 * @property {Standing[]} standings
 * @property {number} watching
 * @property {Record<string, Record<string, Column>>} [boards]
 */

/**
 * @typedef {object} RaceRecord Of a race that is over.
 * @property {string} id
 * @property {Room["phase"]} phase
 * @property {number} suits
 * @property {Options} options
 * @property {string | null} commitment
 * @property {Room["kind"]} kind
 * @property {string | null} source
 * @property {string | null} date
 * @property {Standing[]} standings
 * @property {string | null} seed
 * @property {string[]} cards
 * @property {Hint[] | null} solution
 * @property {Record<string, [number, Action][]>} actions
 * @property {{time_ms: number, type: string, player: string}[]} events
 */

/** @typedef {"slow" | "steady" | "fast"} Pace */
/** @typedef {Standing & {kind: Room["kind"], suits: number, ended_at: number}} Result */

/**
 * @typedef {object} Profile
 * @property {string} id
 * @property {string} name
 * @property {Record<number, number>} ratings
 * @property {number[]} provisional
 * @property {Record<number, number[]>} rating_history
 * @property {{suits: number, races: number, wins: number, best_ms: number | null}[]} totals
 * @property {number} streak
 * @property {Result[]} races
 */

/** @typedef {{code: string, reason?: string, message: string}} Refusal */
/** @typedef {Refusal & {type: "reject", seq: number | null}} Reject */
/** @typedef {{type: "pong", clock_ms: number}} Pong */
/** @typedef {"good_luck" | "well_played" | "wow" | "oops" | "thanks"} ReactionName */
/** @typedef {{type: "reaction", player: string, reaction: ReactionName}} Reaction */
/** @typedef {State | Ack | Progress | Reject | Pong | Reaction} Message */

export {};
