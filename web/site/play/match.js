// One game between a person and an AI, in real time.

import { Clock } from "../../draw/clock.js";
import { FRAMES_PER_MS, progress, stillShot } from "../../draw/film.js";
import { SeatView } from "../../draw/seat.js";
import { aboutGame, isAbort } from "../common.js";
import { Hints } from "./hints.js";
import { Opponent } from "./opponent.js";
import { Pilot } from "./pilot.js";
/** @import { Game, Tumi } from "../../package/index.js" */
/** @import { Result, Shot } from "../../package/types.js" */
/** @import { Action, Rates } from "./controls.js" */
/** @import { Terms } from "./terms.js" */

const READY_MS = 900;

/**
 * @typedef {object} MatchSetting
 * @property {Tumi} tumi
 * @property {Terms} terms
 * @property {Game} game
 * @property {number} seat The person's.
 * @property {Rates} rates
 * @property {string} [prompt] With it, the clock stands still until the person's first key.
 * @property {(result: Result) => void} onEnd
 * @property {(error: unknown) => void} onError
 */

export class Match {
  #scene;
  #frame;
  /** @type {Shot[][]} Each seat's shot in view, and those still to come. */
  #shots;
  #readyMs = 0;
  #isWaiting;
  #opponent;
  #coach;
  #hints;
  #clock = new Clock((elapsed) => this.#guard(() => this.#tick(elapsed)));
  wantsHints = false;

  /** @param {MatchSetting} setting */
  constructor(setting) {
    const { tumi, terms, game, seat, rates, prompt } = (this.setting = setting);
    this.#coach = tumi.open(aboutGame(tumi, game.game).defaultAi);
    this.#isWaiting = prompt !== undefined;
    this.#scene = game.scene();
    this.#frame = this.#scene.frame;
    this.#opponent = this.#scene.seats.length > 1 ? new Opponent(tumi, game, 1 - seat, terms) : undefined;
    this.#shots = this.#scene.seats.map((_, at) => [stillShot(""), ...this.#scene.shots.filter((shot) => shot.seat === at)]);
    this.views = this.#scene.seats.map((_, at) => new SeatView(game, at === seat ? 0 : 1, at === seat ? "You" : "AI"));
    this.views[1 - seat]?.name(terms.ai.replaceAll(",", ", ").replaceAll("=", " "));
    this.#hints = new Hints(game, seat, this.#coach, this.views[seat].field, (error) => this.#fail(error));
    const press = (/** @type {string} */ key) => game.press(seat, key) && this.#look();
    const hand = () => (this.#stands ? null : this.#scene.seats[seat].hand);
    this.pilot = new Pilot(game.game, { press, hand, columns: game.stage.columns }, rates, terms.rowMs);
  }

  get isRunning() {
    return this.#clock.isRunning;
  }

  /** Whether the game's own clock stands still, although the page's runs. */
  get #stands() {
    return this.#isWaiting || this.#readyMs > 0;
  }

  /** @param {Action} action */
  press(action) {
    const starts = this.#isWaiting;
    if (starts) [this.#isWaiting, this.#readyMs] = [false, 0];
    // A key that is only meant to start the game must not place the piece.
    if (!starts || action !== "drop") this.pilot.press(action);
  }

  /** Starts, or goes on, after a moment to get ready. */
  run() {
    this.#readyMs = READY_MS;
    this.#clock.start();
  }

  pause() {
    this.#clock.stop();
    this.pilot.release();
  }

  giveUp() {
    this.setting.game.resign(this.setting.seat);
    this.#look();
    [this.#isWaiting, this.#readyMs] = [false, 0];
    this.#tick(0);
  }

  close() {
    this.pause();
    for (const part of [this.setting.game, this.#opponent?.player, this.#coach]) part?.close();
  }

  /** @param {() => void} work */
  #guard(work) {
    try {
      work();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    if (isAbort(error)) return;
    this.pause();
    this.setting.onError(error);
  }

  /** @returns {true} */
  #look() {
    this.#scene = this.setting.game.scene();
    for (const shot of this.#scene.shots) this.#shots[shot.seat].push(shot);
    return true;
  }

  /** @param {number} elapsedMs */
  #tick(elapsedMs) {
    this.#readyMs -= elapsedMs;
    this.pilot.advance(elapsedMs);
    if (!this.#stands) this.#runTo(this.#frame + elapsedMs * FRAMES_PER_MS);
    this.#hints.follow(this.wantsHints ? this.#scene : null);
    this.views.forEach((_, at) => this.#draw(at));
    if (this.#scene.result) this.#end(this.#scene.result);
  }

  /**
   * The opponent sees each of the game's frames, however many pictures the browser draws.
   * @param {number} end
   */
  #runTo(end) {
    const { game, seat } = this.setting;
    for (let frame = Math.floor(this.#frame) + 1; frame <= end && !this.#scene.result; frame++) {
      game.runTo(frame);
      this.#look();
      if (this.#opponent?.play(this.#scene.seats[1 - seat].hand)) this.#look();
    }
    this.#frame = end;
  }

  /** @param {number} seat */
  #draw(seat) {
    const [view, shots, { hand, incoming }] = [this.views[seat], this.#shots[seat], this.#scene.seats[seat]];
    // Rules without delays bring the next piece at once, and then the board must be up to date.
    const isSettled = hand !== null || this.#scene.result !== null;
    while (shots.length > 1 && (isSettled || shots[1].frame <= this.#frame)) shots.shift();
    const isPersons = seat === this.setting.seat;
    view.draw(shots[0], isSettled ? 1 : progress(shots[0], this.#frame), hand);
    view.field.drawHand(hand && (isPersons ? hand : { ...hand, ghost: [] }), isPersons ? this.pilot.lift : 0);
    view.drawIncoming(incoming);
    view.announce(isPersons && this.#stands ? (this.#isWaiting && this.setting.prompt) || "Ready" : "");
  }

  /** @param {Result} result */
  #end(result) {
    this.pause();
    this.views.forEach((view, seat) => {
      view.announce(result.winner === null ? "end" : result.winner === seat ? "wins" : "loses", "");
    });
    this.setting.onEnd(result);
  }
}
