// Lists of moves, as `crates/api/src/json/looks.rs` packs them.

import { withKeys } from "./lazy.js";
/** @import { SteeredMove } from "./types.js" */

const [SPACE, ZERO] = [" ", "]"].map((character) => character.charCodeAt(0));

/**
 * @param {string} text
 * @param {(index: number) => unknown} keysOf
 * @returns {SteeredMove[]}
 */
export function unpackMoves(text, keysOf) {
  let at = 0;
  const number = () => text.charCodeAt(at++) - ZERO;
  const word = () => {
    const start = at;
    while (text.charCodeAt(at) !== SPACE) at++;
    return text.slice(start, at++);
  };
  /** @type {SteeredMove[]} */
  const moves = [];
  while (at < text.length) {
    const placement = word();
    const piece = word();
    const attack = word();
    const isFatal = number() > 0;
    const places = new Array(number());
    for (let place = 0; place < places.length; place++) places[place] = number();
    const index = moves.length;
    moves.push(withKeys({ placement, piece, places, attack: attack ? Number(attack) : null, isFatal }, () => keysOf(index)));
  }
  return moves;
}
