/** Keeps a game's way back and its redos through a reload. A tab keeps one game's. */

import type { Gestures } from "../game/history.ts";
import type { Outbox } from "../game/play.ts";
import type { Board } from "../game/rules.ts";

type Past = { race: string; player: string; outbox: Outbox; boards: Board[]; gestures: Gestures };

const KEY = "spider-race-past";

export function loadPast(): Past | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

export function storePast(past: Past) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(past));
  } catch {
    // If the browser blocks storage, the server still shows each undo.
  }
}
