/** Keeps what the server hasn't confirmed in the browser, so that it outlives the page. */

import type { Outbox } from "../game/play.ts";

type Unsaved = { race: string; player: string; resigns: boolean; outbox: Outbox };

const keyOf = (room: string) => `spider-race-unsaved:${room}`;

export function loadUnsaved(room: string): Unsaved | null {
  try {
    return JSON.parse(localStorage.getItem(keyOf(room)) ?? "null");
  } catch {
    return null;
  }
}

export function storeUnsaved(room: string, unsaved: Unsaved | null) {
  try {
    if (unsaved) {
      localStorage.setItem(keyOf(room), JSON.stringify(unsaved));
    } else {
      localStorage.removeItem(keyOf(room));
    }
  } catch {
    // If the browser blocks storage, the page still marks what isn't saved.
  }
}
