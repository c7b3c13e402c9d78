// What lives inside the module from call to call.

import { TumiError } from "./engine.js";
/** @import { Engine } from "./engine.js" */

/** @type {FinalizationRegistry<() => void>} */
const forgotten = new FinalizationRegistry((close) => close());

/**
 * A game or a bot inside an engine. It is closed when it has been forgotten, if not before.
 * @typedef {object} Handle
 * @property {(verb: string, request?: unknown) => any} call
 * @property {() => void} close
 */

/**
 * @param {Engine} engine
 * @param {number} handle The number that the engine gave.
 * @returns {Handle}
 */
export function hold(engine, handle) {
  const { generation } = engine;
  const close = () => {
    if (engine.generation === generation) engine.call(`${handle}.close`);
  };
  /** @type {Handle["call"]} */
  const call = (verb, request) => {
    if (engine.generation !== generation) throw new TumiError("this game or bot was lost when Tumi failed");
    return engine.call(`${handle}.${verb}`, request);
  };
  forgotten.register(call, close);
  return { call, close };
}
