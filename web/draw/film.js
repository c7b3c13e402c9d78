// Finding one's way among shots.

/** @import { GameName, Shot, Stage } from "../package/types.js" */

/**
 * What a field is drawn for: a film, a game or a rehearsal.
 * @typedef {{ game: GameName, stage: Stage }} Setting
 */

export const FRAMES_PER_MS = 60 / 1000;

/**
 * The set of pictures and styles that a game is drawn with.
 * @param {Setting} setting
 * @returns {"puyo" | "tetrix"}
 */
export function lookOf({ game }) {
  return game === "puyo" ? "puyo" : "tetrix";
}

/**
 * A column as moves name it.
 * @param {Setting} setting
 * @param {number} column From 0.
 * @returns {string}
 */
export function columnName({ game }, column) {
  return game === "puyo" ? `${column + 1}` : (column + 10).toString(36);
}

/**
 * The last of `shots` that has started by `frame`.
 * @param {Shot[]} shots In order of time.
 * @param {number} frame
 * @returns {Shot}
 */
export function shotAt(shots, frame) {
  let [low, high] = [0, shots.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (shots[middle].frame <= frame) low = middle;
    else high = middle;
  }
  return shots[low];
}

/**
 * How much of a shot has passed at `frame`, from 0 to 1.
 * @param {Shot} shot
 * @param {number} frame
 * @returns {number}
 */
export function progress(shot, frame) {
  return shot.frames ? Math.min(1, (frame - shot.frame) / shot.frames) : 1;
}

/**
 * The caption of a shot, after any chain's total that stays from an earlier one.
 * @param {Shot} shot
 * @returns {string}
 */
export function captionOf({ total, caption }) {
  return [...new Set([total, caption])].filter(Boolean).join("; ");
}

/**
 * A field on which nothing happens.
 * @param {string} cells
 * @returns {Shot}
 */
export function stillShot(cells) {
  const numbers = { seat: 0, number: 0, frame: 0, frames: 0, size: 0, sent: 0, removed: 0 };
  return { ...numbers, action: "rest", cells, rise: [], marked: [], queue: [], counts: [0, 0, 0], incoming: [], caption: "" };
}
