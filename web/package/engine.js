// The WebAssembly module, and the passing of requests to it. `crates/wasm` is the other side.

/** @import { LoadOptions, PlayerOptions } from "./types.js" */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} tumi_reserve
 * @property {(length: number) => number} tumi_call
 */

/** What Tumi throws. Its message names the cause, and all stays usable. */
export class TumiError extends Error {
  /** @override */
  name = "TumiError";
}

/**
 * @param {LoadOptions["wasm"]} [source]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(source = new URL("./tumi.wasm", import.meta.url)) {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(source);
  // An import of Node's modules would trouble every bundler.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && !/^(https?|data|blob):/.test(`${source}`)) {
    const path = `${source}`.startsWith("file:") ? new URL(source) : source;
    return WebAssembly.compile(new Uint8Array(await files.readFile(path)));
  }
  const response = await fetch(source);
  if (!response.ok) throw new TumiError(`${source} cannot be loaded: status ${response.status}`);
  // Not every file server knows the type that streaming insists on.
  const type = response.headers.get("content-type");
  if (type === "application/wasm") return WebAssembly.compileStreaming(response);
  // A development server answers an unknown address with its front page.
  return WebAssembly.compile(await response.arrayBuffer()).catch((cause) => {
    throw new TumiError(`${source} gives ${type}, not Tumi's module: see "Bundlers" in the manual`, { cause });
  });
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
/** The most UTF-8 that one unit of a string takes. */
const MOST_BYTES_A_UNIT = 3;

/**
 * @param {unknown} request
 * @returns {string}
 */
export function toJson(request) {
  const json = JSON.stringify(request) ?? "null";
  // JSON spells a number that is not finite as null, which would count as not given.
  if (json.includes("null")) checkNumbers(request, "request");
  return json;
}

/**
 * @param {unknown} value
 * @param {string} key
 */
function checkNumbers(value, key) {
  if (typeof value === "number" && !Number.isFinite(value) && !(key === "timeMs" && value > 0)) {
    throw new TumiError(`${key}: expected a number, not ${value}`);
  }
  if (value && typeof value === "object") for (const name in value) checkNumbers(Reflect.get(value, name), name);
}

/** One instance of the module. */
export class Engine {
  #module;
  #exports;
  #answer = "";
  /** @type {PlayerOptions["turn"]} */
  #turn;
  /** How often it has started afresh. Handles from before that are void. */
  generation = 0;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
    this.#exports = this.#instantiate();
  }

  /** The size of its memory, in bytes. */
  get memoryBytes() {
    return this.#exports.memory.buffer.byteLength;
  }

  /**
   * @param {string} operation
   * @param {unknown} [request]
   * @returns {any} The answer, which `types.d.ts` describes.
   */
  call(operation, request = {}) {
    return this.send(operation, toJson(request));
  }

  /**
   * @param {string} operation
   * @param {string} json
   * @returns {any}
   */
  send(operation, json) {
    const text = `${operation} ${json}`;
    let hasSucceeded;
    this.#answer = "";
    try {
      const room = MOST_BYTES_A_UNIT * text.length;
      const { written } = encoder.encodeInto(text, this.#bytes(this.#exports.tumi_reserve(room), room));
      hasSucceeded = this.#exports.tumi_call(written);
    } catch (cause) {
      // A panic, or a want of memory, leaves the instance in no state to go on.
      this.#exports = this.#instantiate();
      this.generation += 1;
      throw new TumiError(`Tumi failed, and has started afresh: ${this.#answer || cause}`, { cause });
    }
    if (!hasSucceeded) throw new TumiError(this.#answer);
    return JSON.parse(this.#answer);
  }

  /**
   * Runs `call` while the module may ask a game's `turn` function. What that throws comes afterwards.
   * @template T
   * @param {PlayerOptions["turn"]} turn
   * @param {() => T} call
   * @returns {T}
   */
  lending(turn, call) {
    /** @type {unknown[]} */
    const thrown = [];
    this.#turn = (piece) => {
      try {
        return thrown.length > 0 ? null : turn?.(piece);
      } catch (error) {
        return void thrown.push(error);
      }
    };
    const result = call();
    if (thrown.length > 0) throw thrown[0];
    return result;
  }

  /**
   * @param {number} address
   * @param {number} length
   * @returns {Uint8Array}
   */
  #bytes(address, length) {
    return new Uint8Array(this.#exports.memory.buffer, address >>> 0, length >>> 0);
  }

  /** @returns {Exports} */
  #instantiate() {
    /** @type {(address: number, length: number) => void} */
    const answer = (address, length) => {
      this.#answer = decoder.decode(this.#bytes(address, length));
    };
    /** @type {(address: number, length: number, to: number) => boolean} */
    const turn = (address, length, to) => {
      const cells = this.#turn?.(JSON.parse(new TextDecoder().decode(this.#bytes(address, length))));
      if (cells) new Int32Array(this.#exports.memory.buffer, to >>> 0, 8).set(cells.flat().slice(0, 8));
      return Boolean(cells);
    };
    const host = { now: () => performance.now(), answer, turn };
    return /** @type {Exports} */ (new WebAssembly.Instance(this.#module, { host }).exports);
  }
}
