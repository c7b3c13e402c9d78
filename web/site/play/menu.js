// The choices before a game.

import { find } from "../../draw/dom.js";
import { aboutGame, blame, control, offerPresets } from "../common.js";
import { AiPicker } from "../picker.js";
import { recall, remember } from "../storage.js";
/** @import { Tumi } from "../../package/index.js" */
/** @import { GameName } from "../../package/types.js" */
/** @import { Terms } from "./terms.js" */

/** What a newcomer meets in each game: its default AI at its weakest, and time to think. */
const USUAL = { ai: ",level=1", rules: "", pace: "beginner", rowMs: "1000" };
/** @type {Record<string, string | undefined>} Earlier releases stored a pace as the time to think. */
const PACE_OF_MS = { 750: "casual", 300: "skilled", 0: "flat-out" };

export class Menu {
  #tumi;
  #picker;
  dialog = find(document, "#menu", HTMLDialogElement);
  form = find(this.dialog, "form", HTMLFormElement);

  /** @param {Tumi} tumi */
  constructor(tumi) {
    this.#tumi = tumi;
    this.#picker = new AiPicker(tumi, find(this.form, "#opponent", HTMLElement), "Opponent");
    this.show(recall("game", { game: "puyo" }).game === "puyo" ? "puyo" : "guideline");
    find(this.form, ".switch", Element).addEventListener("change", () => this.show(this.game));
  }

  /** @returns {GameName} */
  get game() {
    return /** @type {GameName} */ (control(this.form, "game").value);
  }

  /**
   * Fills the form with what was chosen last for a game.
   * @param {GameName} game
   */
  show(game) {
    const pace = PACE_OF_MS[recall(game, { thinkMs: "" }).thinkMs] ?? USUAL.pace;
    const { ai, ...others } = recall(game, { ...USUAL, pace });
    for (const [name, value] of Object.entries({ ...others, game })) control(this.form, name).value = value;
    find(this.form, "[name=rules]", HTMLInputElement).placeholder = aboutGame(this.#tumi, game).presets[0];
    offerPresets(this.#tumi, game);
    this.#picker.draw(game, ai);
    for (const text of this.form.querySelectorAll("#primer p")) text.toggleAttribute("hidden", text.getAttribute("data-game") !== game);
    find(this.form, "#primer", HTMLDetailsElement).open = recall(game, { ai: "" }).ai === "";
    this.complain("");
  }

  /** @param {string} message */
  complain(message) {
    blame(this.form, message, /\bseed\b/.test(message) ? "seed" : undefined);
  }

  /**
   * What was chosen last for a game.
   * @param {GameName} game
   * @returns {Terms}
   */
  termsOf(game) {
    this.show(game);
    return this.#terms();
  }

  /**
   * What is chosen, which is also remembered.
   * @returns {Terms}
   */
  accept() {
    const terms = this.#terms();
    const { game, ai, rules = "", pace, rowMs } = terms;
    // Its error names the box, as that of a start does not.
    if (rules) this.#tumi.rules(rules, game);
    remember("game", { game });
    remember(game, { ai, rules, pace, rowMs: `${rowMs}` });
    return terms;
  }

  /** @returns {Terms} */
  #terms() {
    const [rules, pace, rowMs, seed] = ["rules", "pace", "rowMs", "seed"].map((name) => control(this.form, name).value.trim());
    return { game: this.game, ai: this.#picker.spec, pace, rowMs: Number(rowMs), rules: rules || undefined, seed: seed ? Number(seed) : undefined };
  }
}
