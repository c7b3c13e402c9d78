// The clock, the controls and the address.

import { Clock } from "../draw/clock.js";
import { assign, copyAddress, find, write } from "../draw/dom.js";
import { FRAMES_PER_MS, captionOf } from "../draw/film.js";
import { Side } from "./side.js";
/** @import { Film, Shot } from "../package/types.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** Browsers refuse an address that changes too often, so it is written once more after this. */
const ADDRESS_MS = 500;

/** @type {Record<string, string | undefined>} */
const COMMAND_OF_KEY = {
  " ": "play",
  ArrowLeft: "step-back",
  ArrowRight: "step",
  ArrowUp: "move-back",
  ArrowDown: "move",
  p: "clear-back",
  n: "clear",
  "[": "attack-back",
  "]": "attack",
  Home: "start",
  End: "end",
  "-": "slower",
  "+": "faster",
  "=": "faster",
  l: "link",
  Escape: "unpick",
};

export class Player {
  #film;
  #sides;
  /** The shots in which a move is chosen. Both players may choose in one frame. */
  #choices;
  /** @type {Shot | undefined} The one of them at which the replay stands, if it stands at one. */
  #choice;
  #frame = 0;
  #speed = 1;
  #clock = new Clock((elapsed) => this.#tick(elapsed));
  #isAddressDue = false;
  /** An address that names no place stays as it is, to be mended, until the viewer goes elsewhere. */
  #isAddressWrong = false;
  /** The site's page has the game itself in its address. */
  #game = /[#&](game=[^&]*)/.exec(location.hash)?.[1];
  #scrubber = find(document, "#scrubber", HTMLInputElement);

  /** @param {Film} film */
  constructor(film) {
    this.#film = film;
    this.#choices = film.shots.filter((shot) => shot.action === "place" && shot.frame >= film.start);
    this.#choices.sort((one, other) => one.number - other.number);
    this.#sides = film.players.map((_, seat) => new Side(film, seat, () => this.#pause()));
    find(document, "main", Element).append(...this.#sides.flatMap(({ view, notes }) => [view.root, notes.root]));
    assign(this.#scrubber, { min: film.start, max: film.end });
    this.#scrubber.addEventListener("input", () => this.#seek(this.#scrubber.valueAsNumber));
    for (const button of document.querySelectorAll("button[data-command]")) {
      button.addEventListener("click", () => this.#obey(button.getAttribute("data-command")));
      // The mouse gives it no focus, so that Space goes on meaning play.
      button.addEventListener("mousedown", (event) => event.preventDefault());
    }
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("hashchange", () => this.#followAddress());
    this.#followAddress();
  }

  /** Goes to the `#move=N` or `#frame=N` in the page's address, or else to the start. */
  #followAddress() {
    const members = new URLSearchParams(location.hash.slice(1));
    const { move, frame } = Object.fromEntries(members);
    const { start, end } = this.#film;
    const [first, last] = [this.#choices[0], this.#choices.at(-1)];
    const choice = this.#choices.find(({ number }) => number === Number(move));
    const unknown = [...members.keys()].find((name) => !["move", "frame", "game"].includes(name));
    let fault = unknown && `The address has ${unknown.slice(0, 20)}, where move=N or frame=N names a place.`;
    if (move !== undefined && !choice) {
      fault = `There is no move ${move.slice(0, 20)}: this replay has ${last ? `moves ${first.number} to ${last.number}` : "no moves"}.`;
    } else if (move === undefined && frame !== undefined && !(start <= Number(frame) && Number(frame) <= end)) {
      fault = `There is no frame ${frame.slice(0, 20)}: this replay has frames ${start} to ${end}.`;
    }
    const ofMove = choice?.frame ?? (last && Number(move) > last.number ? last.frame : 0);
    this.#seek(move === undefined ? Number(frame) || 0 : ofMove, choice, Boolean(fault));
    write(document, "#notice", fault ?? "");
  }

  #writeAddress() {
    if (this.#isAddressWrong) return;
    const place = [this.#choice ? `move=${this.#choice.number}` : `frame=${Math.floor(this.#frame)}`, this.#game].filter(Boolean).join("&");
    try {
      if (location.hash !== `#${place}`) history.replaceState(null, "", `#${place}`);
    } catch {
      // The next try comes soon.
    }
  }

  #writeAddressSoon() {
    if (this.#isAddressDue) return;
    this.#isAddressDue = true;
    const written = location.hash;
    setTimeout(() => {
      this.#isAddressDue = false;
      // An address that the viewer has just changed must not be lost.
      if (this.#clock.isRunning || location.hash === written) this.#writeAddress();
    }, ADDRESS_MS);
  }

  /**
   * Pauses at a frame.
   * @param {number} frame
   * @param {Shot} [choice] Which of that frame's choices is meant; by default the first.
   * @param {boolean} [isAddressWrong]
   */
  #seek(frame, choice, isAddressWrong = false) {
    this.#isAddressWrong = isAddressWrong;
    this.#clock.stop();
    this.#frame = Math.min(this.#film.end, Math.max(this.#film.start, Math.floor(frame)));
    this.#choice = choice ?? this.#choices.find((shot) => shot.frame === this.#frame);
    this.#writeAddress();
    this.#draw();
  }

  #pause() {
    this.#seek(this.#frame, this.#choice);
  }

  /** @param {number} elapsedMs */
  #tick(elapsedMs) {
    this.#frame += elapsedMs * FRAMES_PER_MS * this.#speed;
    this.#choice = undefined;
    if (this.#frame >= this.#film.end) this.#seek(this.#film.end);
    else this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target } = event;
    const command = COMMAND_OF_KEY[key] ?? COMMAND_OF_KEY[key.toLowerCase()];
    const isIn = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector);
    const isElements = key === " " ? isIn("[data-command]") : /^Arrow(Up|Down)/.test(key) && isIn(".plan");
    // On many keyboards the brackets need AltGr, which Windows reports as Ctrl and Alt.
    const isBrowsers = (event.altKey || event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (!command || isElements || isBrowsers || event.defaultPrevented) return;
    event.preventDefault();
    this.#obey(command);
  }

  /** @param {string | null} command */
  #obey(command) {
    const { start, end, steps, clears, attacks } = this.#film;
    /** @type {(stops: number[]) => void} */
    const next = (stops) => this.#seek(stops.find((at) => at > this.#frame) ?? end);
    /** @type {(stops: number[]) => void} */
    const back = (stops) => this.#seek(stops.findLast((at) => at < this.#frame) ?? start);
    /** @type {(shot: Shot) => number} Positive for a later choice, and negative for an earlier. */
    const order = (shot) => (this.#choice ? shot.number - this.#choice.number : shot.frame - this.#frame);
    /** @type {(choice: Shot | undefined, otherwise: number) => void} */
    const choose = (choice, otherwise) => this.#seek(choice?.frame ?? otherwise, choice);
    switch (command) {
      case "play": return this.#clock.isRunning ? this.#pause() : this.#play();
      case "step": return next(steps);
      case "step-back": return back(steps);
      case "move": return choose(this.#choices.find((shot) => order(shot) > 0), end);
      case "move-back": return choose(this.#choices.findLast((shot) => order(shot) < 0), start);
      case "clear": return next(clears);
      case "clear-back": return back(clears);
      case "attack": return next(attacks);
      case "attack-back": return back(attacks);
      case "start": return this.#seek(start);
      case "end": return this.#seek(end);
      case "slower": return this.#shiftSpeed(-1);
      case "faster": return this.#shiftSpeed(1);
      case "link": return this.#copyLink();
      case "unpick": return this.#unpick();
    }
  }

  #play() {
    if (this.#frame >= this.#film.end) this.#frame = this.#film.start;
    this.#isAddressWrong = false;
    this.#clock.start();
  }

  /** @param {number} by */
  #shiftSpeed(by) {
    this.#speed = SPEEDS[SPEEDS.indexOf(this.#speed) + by] ?? this.#speed;
    write(document, "#speed", `${this.#speed}×`);
  }

  async #copyLink() {
    this.#pause();
    write(document, "#notice", await copyAddress());
  }

  /** Takes a candidate off the field, and gives the arrow keys back to the replay. */
  #unpick() {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    this.#draw();
  }

  #draw() {
    const shots = this.#sides.map((side) => side.draw(this.#frame));
    const number = this.#choice?.number ?? Math.max(...shots.map((shot) => shot.number));
    const place = `Move ${number} of ${this.#film.length}`;
    const { isRunning } = this.#clock;
    this.#sides.forEach(({ notes }, seat) => notes.root.classList.toggle("current", this.#choice?.seat === seat));
    write(document, "#place", place);
    write(document, "#notice", "");
    this.#scrubber.valueAsNumber = Math.floor(this.#frame);
    this.#scrubber.ariaValueText = place;
    document.body.classList.toggle("playing", isRunning);
    find(document, "#play", Element).ariaLabel = isRunning ? "Pause" : "Play";
    const captions = shots.map((shot) => captionOf(shot) && `${shot.seat + 1}P ${captionOf(shot)}`);
    write(document, "#spoken", isRunning ? "" : [place, ...captions].filter(Boolean).join(". "));
    this.#writeAddressSoon();
  }
}
