// Choosing an AI, its level and its style from what the package has.

import { html } from "../draw/dom.js";
import { aboutGame } from "./common.js";
/** @import { Tumi } from "../package/index.js" */
/** @import { AiOption, GameName } from "../package/types.js" */

/** @type {Record<string, string>} The options that are offered, where an AI has them. */
const OFFERED = { level: "Level", style: "Style" };

/**
 * @param {AiOption} option
 * @returns {string[]}
 */
function valuesOf({ choices, min = 0, max = 0 }) {
  return choices ?? Array.from({ length: max - min + 1 }, (_, index) => `${min + index}`);
}

export class AiPicker {
  #tumi;
  #root;
  #heading;
  /** @type {GameName} */
  #game = "puyo";
  /** @type {string[]} The options of the spec that have no list to choose from. */
  #others = [];

  /**
   * @param {Tumi} tumi
   * @param {HTMLElement} root
   * @param {string} heading
   */
  constructor(tumi, root, heading) {
    this.#tumi = tumi;
    this.#root = root;
    this.#heading = heading;
    root.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement && target.name === "ai") this.draw(this.#game, this.#specFor(target.value));
    });
  }

  /** @returns {string} */
  get spec() {
    const [ai, ...options] = this.#root.querySelectorAll("select");
    return [ai.value, ...options.map(({ name, value }) => `${name}=${value}`), ...this.#others].join(",");
  }

  /**
   * @param {GameName} game
   * @param {string} spec All of it is kept, even what is wrong. Without a name, it is for the game's default AI.
   */
  draw(game, spec) {
    const hadFocus = this.#root.contains(document.activeElement);
    const [name, ...items] = spec.split(",");
    this.#game = game;
    const ai = name || aboutGame(this.#tumi, game).defaultAi;
    const names = this.#tumi.catalog.ais.filter(({ games }) => games.includes(game)).map((it) => it.name);
    const given = Object.fromEntries(items.map((item) => item.split("=")));
    const options = this.#offeredBy(ai);
    this.#others = items.filter((item) => !options.some((option) => item.startsWith(`${option.name}=`)));
    this.#root.replaceChildren(this.#select(this.#heading, "ai", names, ai));
    for (const option of options) {
      const heading = OFFERED[option.name];
      this.#root.append(this.#select(heading, option.name, valuesOf(option), given[option.name] ?? option.default));
      // The rest of an option's help is for those who write specs.
      if (option.choices) this.#note(`${heading}: ${option.help.split(";")[0]}.`);
    }
    if (this.#others.length > 0) this.#note(`Also: ${this.#others.join(", ")}.`);
    if (hadFocus) this.#root.querySelector("select")?.focus();
  }

  /**
   * @param {string} ai
   * @returns {AiOption[]}
   */
  #offeredBy(ai) {
    const info = this.#tumi.catalog.ais.find(({ name, games }) => name === ai && games.includes(this.#game));
    return Object.keys(OFFERED).flatMap((name) => info?.options.find((it) => it.name === name) ?? []);
  }

  /**
   * Another AI, with those of the present choices that it has too.
   * @param {string} ai
   * @returns {string}
   */
  #specFor(ai) {
    const offers = this.#offeredBy(ai).flatMap((option) => valuesOf(option).map((value) => `${option.name}=${value}`));
    return [ai, ...this.spec.split(",").filter((item) => offers.includes(item))].join(",");
  }

  /** @param {string} text */
  #note(text) {
    this.#root.append(Object.assign(html("p", text), { className: "note" }));
  }

  /**
   * @param {string} heading
   * @param {string} name
   * @param {string[]} values
   * @param {string} value
   * @returns {HTMLElement}
   */
  #select(heading, name, values, value) {
    const select = html("select", ...[...new Set([...values, value])].map((it) => new Option(it, it)));
    return html("label", heading, Object.assign(select, { name, value }));
  }
}
