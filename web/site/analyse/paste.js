// Reading what is pasted.

import { address } from "../common.js";
import { USUAL_QUEUES, draftAt, draftOf } from "./draft.js";
/** @import { Tumi } from "../../package/index.js" */
/** @import { GameName, PositionParts } from "../../package/types.js" */
/** @import { Draft } from "./draft.js" */

/**
 * The game in hand if the text can be of it, and else the text's own. A bare board is a guideline one.
 * @param {Tumi} tumi
 * @param {string} text
 * @param {GameName} inHand
 * @returns {GameName}
 */
function gameOf(tumi, text, inHand) {
  const isStated = /^\s*game\b/m.test(text);
  for (const game of isStated ? [] : [inHand, /** @type {const} */ ("guideline")]) {
    try {
      return tumi.parse({ text, game }).game;
    } catch {
      // The last try tells what is wrong.
    }
  }
  return tumi.parse(text).game;
}

/**
 * The draft after a paste. The rules and the queue stay, unless the text has its own.
 * @param {Tumi} tumi
 * @param {string} text
 * @param {number | undefined} part How many of a link's moves to play, or the page of a fumen.
 * @param {(game: GameName) => Draft} latest What the page last had of a game.
 * @param {GameName} inHand
 * @returns {{ draft: Draft, notes: string[] }}
 */
export function pasted(tumi, text, part, latest, inHand) {
  const ownLink = /#\S*position=\S*/.exec(text)?.[0];
  if (ownLink) return { draft: draftAt(tumi, address(ownLink)), notes: [] };
  const game = gameOf(tumi, text, inHand);
  const { boxes, ai } = latest(game);
  // A whole file that names no rules means the usual ones.
  const keepsRules = game !== "tetrix" && !/^\s*(tumi-position|rules)\b/m.test(text);
  /** @type {PositionParts} */
  const parts = { text, game, [game === "puyo" ? "after" : "page"]: part };
  try {
    if (keepsRules) parts.rules = tumi.rules(boxes.rules, game).spec;
  } catch {
    // Rules that are wrong stay in their box, which says so.
  }
  const draft = draftOf(tumi.parse(parts).text, ai);
  draft.boxes.queue ||= boxes.queue || USUAL_QUEUES[game];
  if (keepsRules && !parts.rules) draft.boxes.rules = boxes.rules;
  return { draft, notes: tumi.play(parts).notes };
}
