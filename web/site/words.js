// Moves, plans and games in a player's words.

import { columnName } from "../draw/film.js";
/** @import { Setting } from "../draw/film.js" */
/** @import { GameRecord, Move, Plan } from "../package/types.js" */

/** @type {Record<string, string>} */
export const COLOURS = { R: "red", G: "green", B: "blue", Y: "yellow", P: "purple" };
/** What the site writes for the person in a record's players. */
export const PERSON = "person";

/**
 * @param {string} text
 * @returns {string}
 */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A move by the labels of the field: "T in columns c–e, rows 1–2".
 * @param {Setting} setting
 * @param {Move} move
 * @returns {string}
 */
export function moveName(setting, { piece, places, placement }) {
  const { columns } = setting.stage;
  const [xs, ys] = [places.map((place) => place % columns), places.map((place) => Math.floor(place / columns))];
  /** @type {(noun: string, values: number[], name: (value: number) => string) => string} */
  const span = (noun, values, name) => {
    const [low, high] = [Math.min(...values), Math.max(...values)].map(name);
    // The joiners keep a range on one line.
    return low === high ? `${noun} ${low}` : `${noun}s ${low}\u2060–\u2060${high}`;
  };
  const across = span("column", xs, (x) => columnName(setting, x));
  if (setting.game !== "puyo") {
    const [hold, spin] = [placement.includes("+hold") ? "Hold, then " : "", /\+(spin|mini)/.test(placement) ? "-spin" : ""];
    return `${hold}${piece}${spin} in ${across}, ${span("row", ys, (y) => `${y + 1}`)}`;
  }
  const isUpright = xs[0] === xs[1];
  const colours = [...piece].map((letter) => COLOURS[letter]);
  if (isUpright ? ys[0] < ys[1] : xs[0] > xs[1]) colours.reverse();
  return capitalized(`${piece[0] === piece[1] ? `two ${colours[0]}s` : colours.join(isUpright ? " on " : " and ")} in ${across}`);
}

/**
 * A plan's sentence without the cells of its moves, which only a stepper can show.
 * @param {Plan | null} plan
 * @returns {string}
 */
export function planName(plan) {
  return plan?.text.replace(/ at ([a-z]\d+){4}(\+\w+)*/g, "") ?? "";
}

/**
 * @param {Plan | null | undefined} plan
 * @param {string} name
 * @returns {number | undefined}
 */
function term(plan, name) {
  return plan?.terms.find((it) => it.name === name)?.value ?? undefined;
}

/**
 * The chance of winning after a move, in per cent, if the AI tells one.
 * @param {Plan | null | undefined} plan
 * @returns {number | undefined}
 */
export function winChance(plan) {
  return term(plan, "win");
}

/**
 * How far a move trails the best, if the AI tells that: in points of the chance of winning, or else in worth.
 * @param {Plan | null | undefined} best
 * @param {Plan | null | undefined} other
 * @returns {number | undefined}
 */
export function lossOf(best, other) {
  /** @type {(plan: Plan | null | undefined) => number | undefined} */
  const measure = winChance(best) === undefined ? (plan) => plan?.worth ?? term(plan, "value") : winChance;
  const [high, low] = [best, other].map(measure);
  return high === undefined || low === undefined ? undefined : Math.max(0, high - low);
}

/**
 * @param {number} loss
 * @returns {string} With two figures that count: "−0.042", "−13".
 */
export function lossName(loss) {
  return `−${loss.toLocaleString("en", { maximumSignificantDigits: 2 })}`;
}

/**
 * Who won, against whom and in which game, for a list of games.
 * @param {GameRecord} record
 * @returns {string}
 */
export function gameName({ title, players, result: { winner, ending }, turns }) {
  const own = players.indexOf(PERSON);
  const lost = ending === "forfeit" ? "gave up" : "lost";
  const outcome = winner === null ? "" : own < 0 ? `${winner + 1}P won` : winner === own ? "won" : lost;
  return [outcome, `${turns.length} moves`, title, players.filter((_, seat) => seat !== own).join(" v ")].filter(Boolean).join(", ");
}
