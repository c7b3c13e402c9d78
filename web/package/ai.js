// A computer player.

import { toJson } from "./engine.js";
import { withCandidates, withKeys, withWords } from "./lazy.js";
/** @import { Background } from "./background.js" */
/** @import { Engine } from "./engine.js" */
/** @import { AiInfo, DecideOptions, Decision, Judgement, PositionLike } from "./types.js" */

/** A built-in AI with its options. `open` makes one. */
export class Ai {
  #engine;
  #background;

  /**
   * @param {Engine} engine
   * @param {Background} background
   * @param {string} spec
   */
  constructor(engine, background, spec) {
    this.#engine = engine;
    this.#background = background;
    const opened = engine.call("open", spec);
    /** @type {string} */
    this.spec = opened.spec;
    /** @type {AiInfo} */
    this.info = opened.info;
  }

  /**
   * Ranks the legal moves.
   * @param {PositionLike} position
   * @param {DecideOptions} [options]
   * @returns {Decision}
   */
  decide(position, options) {
    const request = toJson({ ...options, ai: this.spec, position });
    return this.#decision(request, this.#engine.send("decide", request));
  }

  /**
   * The same in this AI's own worker. Aborting `signal` ends the search and rejects the promise.
   * @param {PositionLike} position
   * @param {DecideOptions & { signal?: AbortSignal }} [options]
   * @returns {Promise<Decision>}
   */
  async decideAsync(position, { signal, ...options } = {}) {
    const request = toJson({ ...options, ai: this.spec, position });
    return this.#decision(request, await this.#background.send("decide", request, signal));
  }

  /**
   * Compares a move with the AI's own choice.
   * @param {PositionLike} position
   * @param {string} played
   * @returns {Judgement}
   */
  judge(position, played) {
    return this.#withWords(this.#engine.call("judge", { ai: this.spec, position, played }));
  }

  /**
   * The same in this AI's own worker.
   * @param {PositionLike} position
   * @param {string} played
   * @param {{ signal?: AbortSignal }} [options]
   * @returns {Promise<Judgement>}
   */
  async judgeAsync(position, played, { signal } = {}) {
    return this.#withWords(await this.#background.send("judge", toJson({ ai: this.spec, position, played }), signal));
  }

  /**
   * The whole decision as text that is the same on every machine, as `tumi snapshot` keeps it.
   * @param {PositionLike} position
   * @returns {string}
   */
  snapshot(position) {
    return this.#engine.call("snapshot", { ai: this.spec, position });
  }

  /** Ends its worker, if it has started one. The AI stays usable. */
  close() {
    this.#background.close();
  }

  /**
   * Finding keys and describing every candidate take longer than a quick search, and few callers read them.
   * @param {string} request
   * @param {any} answer
   * @returns {Decision}
   */
  #decision(request, { best, ranking, line, onlyFatal, stopped }) {
    /** @type {(operation: string) => () => unknown} */
    const later = (operation) => () => this.#engine.call(operation, { ...JSON.parse(request), ranking });
    if (best) withKeys(best, later("bestKeys"));
    return withCandidates(this.#withWords({ best, line, onlyFatal, stopped }), later("candidates"));
  }

  /**
   * @param {any} answer
   * @returns {any} The same, with the `words` of each choice in it.
   */
  #withWords(answer) {
    for (const choice of [answer.best, answer.played]) {
      if (choice) withWords(choice, () => this.#engine.call("words", choice.plan));
    }
    return answer;
  }
}
