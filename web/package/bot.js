// The bot's end of the Tetris Bot Protocol.

import { hold } from "./handle.js";
/** @import { Engine } from "./engine.js" */
/** @import { BotOptions, TbpMessage } from "./types.js" */

/** An AI that answers a host's messages. `tbp.js` puts one in a worker. */
export class Bot {
  #handle;

  /**
   * @param {Engine} engine
   * @param {BotOptions} options
   */
  constructor(engine, options) {
    this.#handle = hold(engine, engine.call("bot", options));
    /** @type {TbpMessage} The message to send first. */
    this.info = JSON.parse(this.#handle.call("info"));
  }

  /**
   * @param {TbpMessage | string} message An object, or its JSON.
   * @returns {TbpMessage | null} The answer, if the message has one.
   */
  receive(message) {
    const text = typeof message === "string" ? message : JSON.stringify(message);
    return JSON.parse(this.#handle.call("receive", text));
  }

  /** Finds the moves now, so that `suggest` is answered at once. */
  thinkAhead() {
    this.#handle.call("thinkAhead");
  }

  /** Frees its memory now, and not when it has been forgotten. */
  close() {
    this.#handle.close();
  }
}
