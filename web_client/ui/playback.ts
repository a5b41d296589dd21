/** Play, pause, step, speed and scrub, along a timeline in milliseconds. */

import { button, el, icon, redraw, setText } from "../dom.ts";
import { Signal } from "../signal.ts";
import { t } from "../text/text.ts";
import { select } from "./fields.ts";

const SPEEDS = [0.5, 1, 2, 4, 8, 16];

export class Playback {
  readonly element;
  moved = new Signal<{ position: number; jumped: boolean }>();
  position = 0;

  #speed = 1;
  #frame = 0;
  #isPlaying = false;
  #stops;
  #end;
  #describe;
  #label = el("span", { class: "position" });
  #toggle = button("play", [], () => this.toggle(), { class: "tool" });
  #slider: HTMLInputElement;

  /** @param stops The moments at which something happens, in order. */
  constructor(stops: number[], describe: (position: number) => string, until?: AbortSignal) {
    this.#stops = [0, ...stops];
    this.#end = stops.at(-1) ?? 0;
    this.#describe = describe;
    this.#slider = el("input", {
      type: "range",
      max: this.#end,
      "aria-label": t("playback.position"),
      oninput: () => this.seek(this.#slider.valueAsNumber),
    });
    const speeds = SPEEDS.map((speed) => [speed, `${speed}×`] as [number, string]);
    const speed = select("speed", speeds, this.#speed, (choice) => {
      this.#speed = choice;
    });
    speed.ariaLabel = t("playback.speed");
    const tools = [this.#stepButton("previous", -1), this.#toggle, this.#stepButton("next", 1)];
    this.element = el("div", { class: "playback" }, this.#slider, ...tools, this.#label, speed);
    addEventListener("keydown", (event) => this.#press(event), { signal: until });
    until?.addEventListener("abort", () => cancelAnimationFrame(this.#frame));
    this.#draw();
  }

  get end() {
    return this.#end;
  }

  playFromStart() {
    this.#isPlaying = false;
    this.seek(0);
    this.toggle();
  }

  seek(position: number, jumped = true) {
    this.position = Math.min(this.#end, Math.max(0, position));
    this.#isPlaying &&= this.position < this.#end;
    this.#draw();
    this.moved.emit({ position: this.position, jumped });
  }

  toggle() {
    cancelAnimationFrame(this.#frame);
    this.#isPlaying = !this.#isPlaying;
    if (this.#isPlaying && this.position >= this.#end) {
      this.seek(0);
    }
    this.#draw();
    this.#playFrom(performance.now());
  }

  #playFrom(since: number) {
    this.#frame = requestAnimationFrame((now) => {
      if (this.#isPlaying) {
        this.seek(this.position + Math.max(0, now - since) * this.#speed, false);
        this.#playFrom(now);
      }
    });
  }

  #step(direction: 1 | -1) {
    const next = this.#stops.find((stop) => stop > this.position);
    const previous = this.#stops.findLast((stop) => stop < this.position);
    this.#isPlaying = false;
    this.seek((direction > 0 ? next : previous) ?? this.position, false);
  }

  #stepButton(name: "previous" | "next", direction: 1 | -1) {
    const attributes = { class: "tool", "aria-label": t(`playback.${name}`) };
    return button(name, icon(name), () => this.#step(direction), attributes);
  }

  #press(event: KeyboardEvent) {
    const isTaken = event.target instanceof HTMLSelectElement || event.altKey || event.metaKey;
    if (isTaken || document.querySelector("dialog[open]")) {
      return;
    }
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      event.preventDefault();
      this.#step(event.key === "ArrowLeft" ? -1 : 1);
    } else if (event.key === " " && event.target === document.body) {
      event.preventDefault();
      this.toggle();
    }
  }

  #draw() {
    const offer = this.#isPlaying ? "pause" : "play";
    const text = this.#describe(this.position);
    redraw(this.#toggle, offer, () => [icon(offer)]);
    this.#toggle.ariaLabel = t(`playback.${offer}`);
    this.#slider.valueAsNumber = this.position;
    this.#slider.ariaValueText = text;
    setText(this.#label, text);
  }
}
