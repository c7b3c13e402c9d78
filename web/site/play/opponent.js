// The AI's seat: a `Player` that is shown each frame, and whose keys are pressed.

/** @import { Game, Tumi } from "../../package/index.js" */
/** @import { Hand, PlayerOptions, PositionParts } from "../../package/types.js" */
/** @import { Terms } from "./terms.js" */

/**
 * A seat's position as the screen has it. The referee hears of a hold only when the piece locks.
 * @param {Game} game
 * @param {number} seat
 * @param {Hand | null} hand
 * @returns {PositionParts}
 */
export function positionInSight(game, seat, hand) {
  const position = game.position(seat);
  if (!hand?.placement.includes("+hold")) return position;
  const fromBox = position.hold === "empty" ? "" : position.hold;
  return { ...position, queue: `${fromBox}${position.queue?.slice(1)}`, hold: hand.held, holdUsed: true };
}

export class Opponent {
  #game;
  #seat;

  /**
   * @param {Tumi} tumi
   * @param {Game} game
   * @param {number} seat
   * @param {Pick<Terms, "ai" | "pace">} terms
   */
  constructor(tumi, game, seat, { ai, pace }) {
    this.#game = game;
    this.#seat = seat;
    // Its pieces neither fall nor lock by themselves.
    this.player = tumi.player(ai, { pace: /** @type {PlayerOptions["pace"]} */ (pace), drop: "hard" });
  }

  /**
   * Plays one frame.
   * @param {Hand | null} hand
   * @returns {boolean} Whether a key has changed the game.
   */
  play(hand) {
    const { columns } = this.#game.stage;
    const cells = hand?.places.map((place) => /** @type {[number, number]} */ ([Math.floor(place / columns), place % columns]));
    const key = this.player.frame(positionInSight(this.#game, this.#seat, hand), cells);
    return key !== null && this.#game.press(this.#seat, key);
  }
}
