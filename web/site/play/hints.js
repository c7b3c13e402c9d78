// The coach's move for the piece in the person's hand.

import { find, html } from "../../draw/dom.js";
import { isAbort } from "../common.js";
import { moveName, planName, winChance } from "../words.js";
import { ACTIONS } from "./controls.js";
import { positionInSight } from "./opponent.js";
import { GAME_KEYS } from "./pilot.js";
/** @import { FieldView } from "../../draw/field.js" */
/** @import { Ai, Game } from "../../package/index.js" */
/** @import { Choice, GameName, Hand, Scene } from "../../package/types.js" */
/** @import { Action } from "./controls.js" */

/**
 * A move's keys as the legend names them: "left ×2, turn right, drop".
 * @param {GameName} game
 * @param {string[]} keys
 * @returns {string}
 */
function keyNames(game, keys) {
  const actions = /** @type {[Action, string][]} */ (Object.entries(GAME_KEYS[game] ?? {}));
  const presses = keys.filter((key) => key !== "drop").flatMap((key) => (key === "quick-turn" ? ["turn-right", "turn-right"] : key));
  /** @type {[name: string, times: number][]} */
  const runs = [];
  for (const key of [...presses, "drop"]) {
    const action = actions.find(([, other]) => other === key)?.[0];
    const [name, last] = [action ? ACTIONS[action].toLowerCase() : key, runs.at(-1)];
    if (last?.[0] === name) last[1] += 1;
    else runs.push([name, 1]);
  }
  return runs.map(([name, times]) => (times > 1 ? `${name} ×${times}` : name)).join(", ");
}

export class Hints {
  #game;
  #seat;
  #coach;
  #field;
  #onError;
  /** All that the hint in view, or the one that is awaited, depends on. */
  #asked = "";
  #isThinking = false;
  /** @type {{ asked: string, choice: Choice | null } | undefined} */
  #answer;
  /** @type {Choice | null | undefined} */
  #shown;

  /**
   * @param {Game} game
   * @param {number} seat
   * @param {Ai} coach
   * @param {FieldView} field
   * @param {(error: unknown) => void} onError
   */
  constructor(game, seat, coach, field, onError) {
    this.#game = game;
    this.#seat = seat;
    this.#coach = coach;
    this.#field = field;
    this.#onError = onError;
  }

  /**
   * Shows the hint for this moment, or none while it is being worked out.
   * @param {Scene | null} scene Null if no hint is wanted.
   */
  follow(scene) {
    const { moves, hand, incoming } = scene?.seats[this.#seat] ?? {};
    const situation = hand ? `${moves} ${hand.placement.includes("+hold")} ${incoming}` : "";
    // Ending a search would cost its worker, so a stale one runs out.
    if (hand && situation !== this.#asked && !this.#isThinking) this.#ask(situation, hand);
    const hint = this.#answer?.asked === situation ? this.#answer.choice : null;
    if (hint !== this.#shown) this.#show(hint);
  }

  /**
   * @param {string} asked
   * @param {Hand} hand
   */
  async #ask(asked, hand) {
    [this.#asked, this.#isThinking] = [asked, true];
    try {
      this.#answer = { asked, choice: (await this.#coach.decideAsync(positionInSight(this.#game, this.#seat, hand))).best };
    } catch (error) {
      if (!isAbort(error)) this.#onError(error);
    }
    this.#isThinking = false;
  }

  /** @param {Choice | null} hint */
  #show(hint) {
    this.#shown = hint;
    this.#field.preview(hint?.piece ?? "", hint?.places ?? []);
    const advice = find(document, "#advice", HTMLElement);
    if (!hint) return advice.replaceChildren();
    const chance = winChance(hint.plan);
    const chain = hint.words.find(([heading]) => heading === "Chain")?.[1];
    const rest = [moveName(this.#game, hint), chance !== undefined && `wins ${Math.round(chance)}%`, planName(hint.plan), chain];
    advice.replaceChildren(html("b", keyNames(this.#game.game, hint.keys)), ...rest.filter(Boolean).map((part) => ` · ${part}`));
  }
}
