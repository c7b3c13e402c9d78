// A position as its form has it, which may be wrong in any part, and as an address.

/** @import { Tumi } from "../../package/index.js" */
/** @import { GameName, PositionParts } from "../../package/types.js" */

/**
 * @typedef {object} Draft
 * @property {GameName} game
 * @property {string} field The rows from the top, joined by `/`.
 * @property {Record<string, string>} boxes The entries of a position file that have a box of their own, by key.
 * @property {string} more The others, one to a line.
 * @property {string} ai
 */

/** @type {Record<GameName, string[]>} */
export const BOXES = {
  puyo: ["queue", "rules", "committed"],
  tetrix: ["queue", "hold", "garbage", "combo", "back-to-back"],
  guideline: ["queue", "hold", "rules", "garbage", "combo", "back-to-back"],
};
/** @type {Record<GameName, string>} The queue of a position that comes without one. */
export const USUAL_QUEUES = { puyo: "RG,BY,RR", tetrix: "TI", guideline: "TIJLOS" };
const PIECE_AND_FIELD = ["field", "queue", "hold", "rules"];
/** @type {Record<string, string[]>} Entries that only hold while these parts stay as they are. */
const DEPENDENTS = { candidates: PIECE_AND_FIELD, allowed: PIECE_AND_FIELD, landings: PIECE_AND_FIELD, bag: ["queue", "rules"] };

/**
 * @param {string} key
 * @returns {RegExp} For the line of that entry, with its value.
 */
const entry = (key) => new RegExp(`^${key}: ?(.*)\n?`, "m");

/** @type {(game: GameName) => string} */
const gridKey = (game) => (game === "puyo" ? "field" : "board");

/**
 * @param {string} text A position file, as Tumi or `textOf` writes it.
 * @param {string} ai
 * @returns {Draft}
 */
export function draftOf(text, ai) {
  let more = text.replace(/^tumi-position 1\n/, "").replace(/:\n {2}(?:(\d+x\d+:)\n {2})?/g, ": $1").replaceAll("\n  ", "/");
  /** @type {(key: string) => string} */
  const take = (key) => {
    const value = entry(key).exec(more)?.[1] ?? "";
    more = more.replace(entry(key), "");
    return value;
  };
  const game = /** @type {GameName} */ (take("game"));
  if (!Object.hasOwn(BOXES, game)) throw new Error("it names no game");
  const field = take(gridKey(game));
  const boxes = Object.fromEntries(BOXES[game].map((key) => [key, take(key)]));
  // Under guideline rules, the board alone says which rows are solid.
  if (game === "guideline") take("solid-rows");
  return { game, field, boxes, more: more.trim(), ai };
}

/**
 * @param {Draft} draft
 * @returns {[string, string][]} The boxes that are not empty.
 */
function filled({ boxes }) {
  return Object.entries(boxes).flatMap(([key, value]) => (value.trim() ? [[key, value.trim()]] : []));
}

/**
 * @param {Draft} draft
 * @returns {string} A position file.
 */
function textOf(draft) {
  const { game, field, more } = draft;
  const entries = [["game", game], [gridKey(game), field], ...filled(draft)];
  return ["tumi-position 1", ...entries.map((pair) => pair.join(": ")), more].join("\n").trim();
}

/**
 * The draft for the package, whose errors then start with the box's key, or with the line in `more`.
 * @param {Draft} draft
 * @returns {PositionParts}
 */
export function partsOf(draft) {
  const { game, field, more } = draft;
  // Without the grid's key in the text, a stray line would pass for the grid that `field` replaces.
  return { game, field, text: `${more}\ngame: ${game}\n${gridKey(game)}: ${field}`, ...Object.fromEntries(filled(draft)) };
}

/**
 * @param {Draft} draft
 * @returns {string} From the `#` on.
 */
export function addressOf(draft) {
  return `#${new URLSearchParams({ position: textOf(draft), ...(draft.ai && { ai: draft.ai }) })}`;
}

/**
 * The draft in an address. It may be wrong in any part but its game and its field.
 * @param {Tumi} tumi
 * @param {Record<string, string | undefined>} members
 * @returns {Draft}
 */
export function draftAt(tumi, { position, ai = "" }) {
  if (!position) throw new Error("it has no position");
  try {
    const draft = draftOf(tumi.parse(position).text, ai);
    return { ...draft, boxes: { ...draft.boxes, queue: draft.boxes.queue || USUAL_QUEUES[draft.game] } };
  } catch (error) {
    const draft = position.startsWith("tumi-position 1\ngame: ") ? draftOf(position, ai) : undefined;
    if (!draft || !/^(\d+x\d+:)?[A-Z#./]+$/.test(draft.field)) throw error;
    return draft;
  }
}

/**
 * A draft with one part changed, and without the entries that only held for the old one.
 * @param {Draft} draft
 * @param {string} part `field`, `more`, `ai`, or the key of a box.
 * @param {string} value
 * @returns {{ draft: Draft, dropped: string[] }}
 */
export function edited(draft, part, value) {
  const next = part in draft.boxes ? { ...draft, boxes: { ...draft.boxes, [part]: value } } : { ...draft, [part]: value };
  const dropped = Object.keys(DEPENDENTS).filter((key) => DEPENDENTS[key].includes(part) && entry(key).test(next.more));
  for (const key of dropped) next.more = next.more.replace(entry(key), "").trim();
  if (part === "field") {
    const fullRows = value.split("/").reverse().findIndex((row) => row.includes("."));
    next.more = next.more.replace(/(?<=^solid-rows: )\d+/m, (rows) => (fullRows < 0 ? rows : `${Math.min(Number(rows), fullRows)}`));
  }
  return { draft: next, dropped };
}

/**
 * @param {string} grid
 * @returns {string} A letter for each place, as a shot has them.
 */
export function cellsOf(grid) {
  return grid.replace(/^\d+x\d+:/, "").split("/").reverse().join("");
}

/**
 * @param {string} grid
 * @param {string} cells
 * @param {number} columns
 * @returns {string} A grid of the same size as `grid`, with these cells.
 */
export function gridOf(grid, cells, columns) {
  const rows = (cells.replace(/\.+$/, "") || ".").match(new RegExp(`.{1,${columns}}`, "g")) ?? [];
  return (/^\d+x\d+:/.exec(grid)?.[0] ?? "") + rows.map((row) => row.padEnd(columns, ".")).reverse().join("/");
}
