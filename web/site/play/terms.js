// What a game is started from: the menu's choices, a move of a record, or what a reload left.

import { PERSON } from "../words.js";
import { GAME_KEYS } from "./pilot.js";
/** @import { Game, Tumi } from "../../package/index.js" */
/** @import { GameName } from "../../package/types.js" */

/** @typedef {{ record: string, move: number, seat: number }} Moment Just before a move of a record. */

/**
 * All that a rematch repeats.
 * @typedef {object} Terms
 * @property {GameName} game
 * @property {string} ai
 * @property {string} pace The opponent's.
 * @property {number} rowMs
 * @property {string} [rules]
 * @property {number} [seed] Without it, each game has its own.
 * @property {Moment} [from]
 */

const SEEDS = 65_536;
/** Each tab has its own, and keeps it through a reload. */
const UNFINISHED = "tumi-1-unfinished";

/**
 * @param {Tumi} tumi
 * @param {Terms} terms
 * @returns {Game}
 */
export function openGame(tumi, { game, ai, rules, seed = Math.floor(Math.random() * SEEDS), from }) {
  if (!from) return tumi.start({ game, rules, seed, players: [PERSON, ai] });
  const { players } = tumi.readRecord(from.record);
  return tumi.resume(from.record, from.move, players.map((_, seat) => (seat === from.seat ? PERSON : ai)));
}

/**
 * The terms of going on from a move of a record, against the same opponent if it is built in.
 * @param {Tumi} tumi
 * @param {string} record
 * @param {string} move
 * @param {(game: GameName) => Terms} usual
 * @returns {Terms}
 */
export function termsFrom(tumi, record, move, usual) {
  const { game, players, turns } = tumi.readRecord(record);
  const turn = turns[Number(move) - 1];
  if (!GAME_KEYS[game]) throw new Error(`${game} cannot be played here`);
  if (!turn) throw new Error(`there is no move ${move.slice(0, 20)}: the game has moves 1 to ${turns.length}`);
  const terms = { ...usual(game), from: { record, move: turn.number, seat: turn.seat } };
  try {
    return { ...terms, ai: tumi.open(players[1 - turn.seat]).spec };
  } catch {
    // The other seat had a person or a library.
    return terms;
  }
}

/**
 * The record of a game as it stands: if it is not over, as if the person gave up now.
 * @param {Game} game
 * @param {number} seat
 * @returns {string}
 */
export function recordSoFar(game, seat) {
  const copy = game.copy();
  copy.resign(seat);
  const record = copy.record() ?? "";
  copy.close();
  return record;
}

/** @typedef {{ terms: Terms, record: string, seat: number }} Unfinished */

/** @param {Unfinished | null} unfinished */
export function leave(unfinished) {
  try {
    sessionStorage.setItem(UNFINISHED, JSON.stringify(unfinished));
  } catch {
    // Where storage is refused, a game lasts as long as its page.
  }
}

/** @returns {Unfinished | null} What `leave` was given last in this tab. */
export function left() {
  try {
    return JSON.parse(sessionStorage.getItem(UNFINISHED) ?? "null");
  } catch {
    return null;
  }
}
