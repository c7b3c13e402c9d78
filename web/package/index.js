// The package's entry.

import { Ai } from "./ai.js";
import { Background } from "./background.js";
import { Bot } from "./bot.js";
import { Engine, TumiError, compile, toJson } from "./engine.js";
import { Game } from "./game.js";
import { unpackMoves } from "./moves.js";
import { Player } from "./player.js";
/** @import * as T from "./types.js" */

export { Ai, Bot, Game, Player, TumiError };

/** Tumi's rules, referees and AIs. `load` makes one. */
export class Tumi {
  #module;
  #engine;
  #startWorker;

  /**
   * @param {WebAssembly.Module} module
   * @param {T.LoadOptions["worker"]} [startWorker]
   */
  constructor(module, startWorker) {
    this.#module = module;
    this.#engine = new Engine(module);
    this.#startWorker = startWorker;
    /** @type {T.Catalog} The games, their presets, and the AIs with their options. */
    this.catalog = this.#engine.call("catalog");
  }

  /**
   * The size of the module's memory in this thread, in bytes.
   * @returns {number}
   */
  get memoryBytes() {
    return this.#engine.memoryBytes;
  }

  /**
   * Opens a built-in AI.
   * @param {string} spec Such as `beam,level=4`.
   * @returns {Ai}
   */
  open(spec) {
    return new Ai(this.#engine, new Background(this.#module, this.#startWorker), spec);
  }

  /**
   * A whole opponent, with a built-in AI.
   * @param {string} spec Such as `beam,level=4`.
   * @param {T.PlayerOptions} [options]
   * @returns {Player}
   */
  player(spec, options = {}) {
    return new Player(this.#engine, new Background(this.#module, this.#startWorker), spec, options);
  }

  /**
   * Reads a rules spec, or the text of a rules file.
   * @param {string} rules
   * @param {T.GameName} [game]
   * @returns {T.Rules}
   */
  rules(rules, game) {
    return this.#engine.call("rules", { rules, game });
  }

  /**
   * Reads a position in any notation. It may lack its queue.
   * @param {T.PositionLike} position
   * @returns {T.Position}
   */
  parse(position) {
    return this.#engine.call("parse", { position });
  }

  /**
   * The legal moves.
   * @param {T.PositionLike} position
   * @returns {T.SteeredMove[]}
   */
  moves(position) {
    const json = toJson(position);
    const keysOf = (/** @type {number} */ index) => this.#engine.send("keys", `[${json},${index}]`);
    return unpackMoves(this.#engine.send("moves", `{"position":${json}}`), keysOf);
  }

  /**
   * What pops on a Puyo field.
   * @param {T.PositionLike} position
   * @returns {T.Simulation}
   */
  simulate(position) {
    return this.#engine.call("simulate", { position });
  }

  /**
   * Plays moves from a position. With `trigger`, a Puyo line that fires no chain ends with the best
   * one that up to three more puyos would set off.
   * @param {T.PositionLike} position
   * @param {string[]} [moves]
   * @param {{ trigger?: boolean }} [options]
   * @returns {T.Rehearsal}
   */
  play(position, moves, options) {
    return this.#engine.call("play", { ...options, position, moves });
  }

  /**
   * A Puyo field's link in each simulator.
   * @param {T.PositionLike} position
   * @returns {string[]}
   */
  links(position) {
    return this.#engine.call("links", { position });
  }

  /**
   * The pairs of an eSports queue.
   * @param {number} seed
   * @param {{ colors?: number, count?: number }} [options]
   * @returns {string[]}
   */
  queue(seed, options) {
    return this.#engine.call("queue", { ...options, seed });
  }

  /**
   * Starts a game, by default a Puyo match.
   * @param {T.GameOptions} [options]
   * @returns {Game}
   */
  start(options) {
    return new Game(this.#engine, this.#engine.call("start", options));
  }

  /**
   * Goes on with a saved game from just before one of its moves.
   * @param {string} record
   * @param {number} move From 1, over both players.
   * @param {string[]} [players]
   * @returns {Game}
   */
  resume(record, move, players) {
    return new Game(this.#engine, this.#engine.call("resume", { record, move, players }));
  }

  /**
   * Checks a saved game, and tells the position before each move.
   * @param {string} record
   * @returns {T.GameRecord}
   */
  readRecord(record) {
    return this.#engine.call("record", { record });
  }

  /**
   * A saved game as timed pictures.
   * @param {string} record
   * @returns {T.Film}
   */
  film(record) {
    return this.#engine.call("film", { record });
  }

  /**
   * A bot of the Tetris Bot Protocol.
   * @param {T.BotOptions} [options]
   * @returns {Bot}
   */
  bot(options = {}) {
    return new Bot(this.#engine, options);
  }
}

/** @type {Promise<Tumi> | undefined} */
let loaded;

/**
 * Loads the module. Without options, every call gives the one that was loaded last.
 * @param {T.LoadOptions} [options]
 * @returns {Promise<Tumi>}
 */
export function load(options) {
  if (loaded && !options) return loaded;
  const loading = compile(options?.wasm).then((module) => new Tumi(module, options?.worker));
  loading.catch(() => {
    if (loaded === loading) loaded = undefined;
  });
  return (loaded = loading);
}

/**
 * Loads the module and opens a built-in AI.
 * @param {string} spec Such as `beam,level=4`.
 * @returns {Promise<Ai>}
 */
export async function open(spec) {
  return (await load()).open(spec);
}
