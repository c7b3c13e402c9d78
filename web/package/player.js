// A whole opponent.

import { hold } from "./handle.js";
/** @import { Background } from "./background.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Cell, PlayerOptions, PlayerReport, PositionLike } from "./types.js" */

/** @typedef {[number: number, position: string]} Question */

/** A loop rushes if it gives more frames than this within `RUSH_MS`, or without letting timers run. */
const MOST_FRAMES = 16;
const RUSH_MS = 25;

/** Show it each frame, and press the key that it gives. `Tumi.player` makes one. */
export class Player {
  #engine;
  #background;
  #handle;
  #spec;
  #turn;
  /** @type {Question | null} The latest question, until it is answered. */
  #question = null;
  #isThinking = false;
  #recentFrames = 0;
  /** @type {unknown} What the worker failed with, for the next frame to throw. */
  #failure;

  /**
   * @param {Engine} engine
   * @param {Background} background
   * @param {string} spec
   * @param {PlayerOptions} options
   */
  constructor(engine, background, spec, { turn, ...options }) {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    this.#handle = hold(engine, engine.call("player", [spec, given.map((entry) => entry.join("=")).join()]));
    this.#engine = engine;
    this.#background = background;
    this.#spec = spec;
    this.#turn = turn;
    // The worker starts now, so that the first piece does not wait for that.
    if (options.think !== "inline") background.send("open", JSON.stringify(spec)).catch(() => {});
  }

  /**
   * Takes what is on the screen in one frame.
   * @param {PositionLike | null} position As for `decide`: without the falling piece, which starts the queue.
   * @param {readonly Cell[] | null} [falling] That piece's cells, a pair's axis first; none between two pieces.
   * @returns {string | null} The key to press.
   */
  frame(position, falling) {
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure;
    const request = { position, falling: falling ?? [], lendsTurns: Boolean(this.#turn) };
    const [key, question] = this.#engine.lending(this.#turn, () => this.#handle.call("frame", request));
    this.#question = question ?? this.#question;
    if (this.#recentFrames++ === 0) setTimeout(() => (this.#recentFrames = 0), RUSH_MS);
    if (this.#question && this.#recentFrames > MOST_FRAMES) this.#thinkAtOnce(this.#question);
    void this.#think();
    return key;
  }

  /**
   * The move that the piece is being brought to, if there is one yet.
   * @returns {string | null}
   */
  get goal() {
    return this.#handle.call("goal");
  }

  /**
   * What has gone wrong so far, and what it has measured of the game.
   * @returns {PlayerReport}
   */
  report() {
    const [report, text] = this.#handle.call("report");
    return { ...report, text };
  }

  /** Ends its worker and frees its memory. */
  close() {
    this.#question = null;
    this.#background.close();
    this.#handle.close();
  }

  /** Only ending a worker stops its search, so one that is outdated runs on, and the latest question waits. */
  async #think() {
    while (this.#question && !this.#isThinking) {
      const question = this.#question;
      this.#isThinking = true;
      /** @type {string[]} */
      let ranking = [];
      try {
        ranking = await this.#background.send("ranking", this.#request(question));
      } catch (error) {
        if (error instanceof DOMException) return;
        this.#failure = error;
      }
      this.#isThinking = false;
      try {
        this.#answer(question, ranking);
      } catch (error) {
        this.#failure = error;
      }
    }
  }

  /**
   * In a loop that rushes, the piece would land before the worker's answer came.
   * @param {Question} question
   */
  #thinkAtOnce(question) {
    /** @type {string[]} */
    let ranking = [];
    try {
      ranking = this.#engine.send("ranking", this.#request(question));
    } finally {
      this.#answer(question, ranking);
    }
  }

  /** @param {Question} question */
  #request([, position]) {
    return JSON.stringify({ ai: this.#spec, position });
  }

  /**
   * @param {Question} question
   * @param {string[]} ranking
   */
  #answer(question, ranking) {
    if (question !== this.#question) return;
    this.#question = null;
    this.#handle.call("answer", [question[0], ranking]);
  }
}
