// Why a game ended, and what each player did best.

import { describe, find, write } from "../../draw/dom.js";
/** @import { Film, Result } from "../../package/types.js" */

/**
 * @param {Film} film
 * @param {Result} result
 * @param {number} seat The person's.
 * @returns {string}
 */
function causeOf({ game, shots }, { ending, winner }, seat) {
  if (ending === "forfeit") return "You gave up.";
  if (ending === "limit") return "The game reached its last move.";
  if (ending === "target") return "Your chain reached the target.";
  const top = game === "puyo" ? "the cross" : "the top";
  if (ending === "double-top-out") return `Both stacks reached ${top} at once.`;
  const loser = winner === seat ? 1 - seat : seat;
  const whose = loser === seat ? "your" : "the opponent's";
  const last = shots.findLast((shot) => shot.seat === loser && shot.action !== "rest");
  if (last?.action !== "nuisance") return `The last ${game === "puyo" ? "pair" : "piece"} brought ${whose} stack to ${top}.`;
  const taken = game === "puyo" ? "nuisance" : `garbage row${last.removed > 1 ? "s" : ""}`;
  return `${last.removed} ${taken} pushed ${whose} stack to ${top}.`;
}

/**
 * @param {Film} film
 * @param {number} seat
 * @returns {string}
 */
function bestAttack({ game, shots }, seat) {
  // A chain has its sum in the shot that follows it.
  const attacks = shots.filter((shot) => shot.seat === seat && shot.sent > 0 && shot.action === (game === "puyo" ? "rest" : "pop"));
  const [best] = attacks.sort((one, other) => other.sent - one.sent);
  if (!best) return "none";
  return game === "puyo" ? `${best.caption}, sends ${best.sent}` : best.caption;
}

/**
 * Fills the dialog of the result.
 * @param {Film} film
 * @param {Result} result
 * @param {number} seat The person's.
 */
export function tellResult(film, result, seat) {
  const { winner, seats } = result;
  const { moves, lines, attacks } = seats[seat];
  write(document, "#outcome", winner === null ? (seats.length > 1 ? "A draw" : "The end") : winner === seat ? "You win" : "You lose");
  write(document, "#cause", causeOf(film, result, seat));
  /** @type {[string, string][]} */
  const rows = [["Your best attack", bestAttack(film, seat)]];
  if (seats.length > 1) rows.unshift(["Its best attack", bestAttack(film, 1 - seat)]);
  rows.push(["Your game", [`moves ${moves}`, ...(film.game === "puyo" ? [] : [`lines ${lines}`]), `attack ${attacks}`].join(", ")]);
  describe(find(document, "#totals", Element), rows);
}
