// The keys, and the dialog that sets them.

import { find, html, write } from "../../draw/dom.js";
import { recall, remember } from "../storage.js";

/** What a player can do. */
export const ACTIONS = {
  left: "Left",
  right: "Right",
  down: "Soft drop",
  drop: "Drop",
  turn: "Turn right",
  back: "Turn left",
  half: "Turn 180°",
  hold: "Hold",
  hint: "Hint",
  pause: "Pause",
};
/** @typedef {keyof typeof ACTIONS} Action */

/** @type {Record<Action, string[]>} Two `code`s of a keyboard event for each. */
const USUAL_KEYS = {
  left: ["ArrowLeft", ""],
  right: ["ArrowRight", ""],
  down: ["ArrowDown", ""],
  drop: ["Space", ""],
  turn: ["KeyX", "ArrowUp"],
  back: ["KeyZ", ""],
  half: ["KeyA", ""],
  hold: ["KeyC", "ShiftLeft"],
  hint: ["KeyH", ""],
  pause: ["KeyP", ""],
};
/** A repeat of 0 goes all the way at once. */
const USUAL_RATES = { delayMs: 150, repeatMs: 33, softMs: 33 };
/** @typedef {typeof USUAL_RATES} Rates */

const ALL_ACTIONS = /** @type {Action[]} */ (Object.keys(ACTIONS));
const ALL_RATES = /** @type {(keyof Rates)[]} */ (Object.keys(USUAL_RATES));
/** @type {Record<string, string | undefined>} */
const ARROWS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
const LONGEST_MS = 1000;
/** The keys whose signs depend on the keyboard's layout. */
const SIGNS = /^(Key|Digit|Bracket|Intl)|^(Backquote|Backslash|Comma|Equal|Minus|Period|Quote|Semicolon|Slash)$/;

/**
 * The other Shift, Ctrl, Alt or Meta; any other key itself.
 * @param {string} code
 * @returns {string}
 */
function twinOf(code) {
  return code.replace(/(?<=^(?:Shift|Control|Alt|Meta))(Left|Right)$/, (side) => (side === "Left" ? "Right" : "Left"));
}

export class Controls {
  #keys = recall("keys", USUAL_KEYS);
  rates = recall("rates", USUAL_RATES);
  dialog = find(document, "#keys", HTMLDialogElement);
  /** @type {[Action, number] | undefined} The box that waits for a key. */
  #waiting;
  /** @type {Action[]} Those of the legend. */
  #offered = [];
  /** @type {Record<string, string | undefined>} What is printed on each key, as far as that is known. */
  #signs = JSON.parse(recall("layout", { signs: "{}" }).signs);

  constructor() {
    const rows = ALL_ACTIONS.flatMap((action) => [html("span", ACTIONS[action]), this.#box(action, 0), this.#box(action, 1)]);
    find(this.dialog, "#bindings", Element).replaceChildren(...rows);
    for (const name of ALL_RATES) {
      const input = find(this.dialog, `[name=${name}]`, HTMLInputElement);
      input.addEventListener("input", () => {
        if (!Number.isNaN(input.valueAsNumber)) this.rates[name] = Math.min(LONGEST_MS, Math.max(0, input.valueAsNumber));
        remember("rates", this.rates);
      });
      input.addEventListener("blur", () => this.#drawRates());
    }
    find(this.dialog, "#usual-keys", Element).addEventListener("click", () => {
      remember("keys", (this.#keys = { ...USUAL_KEYS }));
      remember("rates", Object.assign(this.rates, USUAL_RATES));
      this.#drawRates();
      this.#wait(undefined);
      this.#warn("");
    });
    this.#drawRates();
    this.#wait(undefined);
    this.#warn("");
    this.#learnLayout();
  }

  /**
   * @param {string} code
   * @returns {Action | undefined}
   */
  actionOf(code) {
    return code === "Escape" ? "pause" : (this.#ownerOf(code) ?? this.#ownerOf(twinOf(code)));
  }

  /** Whether Ctrl, Alt or the like is one of the keys, and so makes no shortcut of another. */
  get hasModifier() {
    return Object.values(this.#keys).flat().some((code) => /^(Control|Alt|Meta)/.test(code));
  }

  /** @param {Action[]} actions Those to remind of under the fields. */
  offer(actions) {
    this.#offered = actions;
    this.#drawKeys();
  }

  /**
   * @param {string} code
   * @returns {Action | undefined}
   */
  #ownerOf(code) {
    return ALL_ACTIONS.find((action) => code && this.#keys[action].includes(code));
  }

  /** Some browsers tell the layout. In the others, each key shows its sign when it is pressed. */
  async #learnLayout() {
    /** @type {(code: string, sign: string) => void} */
    const learn = (code, sign) => {
      if (!SIGNS.test(code) || sign.length !== 1 || this.#signs[code] === sign) return;
      this.#signs[code] = sign;
      remember("layout", { signs: JSON.stringify(this.#signs) });
      this.#drawKeys();
    };
    addEventListener("keydown", ({ code, key, shiftKey, altKey }) => shiftKey || altKey || learn(code, key), true);
    const { keyboard } = /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
    const layout = await keyboard?.getLayoutMap().catch(() => undefined);
    layout?.forEach((sign, code) => learn(code, sign));
  }

  /**
   * @param {string} code
   * @returns {string}
   */
  #nameOf(code) {
    const sign = this.#signs[code];
    // "ß" has no capital of one letter.
    if (sign) return sign.toUpperCase().length === 1 ? sign.toUpperCase() : sign;
    const sideless = this.#ownerOf(twinOf(code)) ? code : code.replace(/Left$|Right$/, "");
    return ARROWS[code] ?? sideless.replace(/^(Key|Digit)/, "").replace(/(?<=[a-z])(?=[A-Z0-9])/g, " ");
  }

  /**
   * @param {Action} action
   * @param {number} slot
   * @returns {HTMLElement}
   */
  #box(action, slot) {
    const box = Object.assign(html("button"), { type: "button", id: `key-${action}-${slot}` });
    box.addEventListener("click", () => {
      // Not every browser gives a clicked button the focus.
      box.focus();
      this.#wait([action, slot]);
    });
    box.addEventListener("keydown", (event) => this.#capture(event));
    box.addEventListener("blur", () => this.#wait(undefined));
    return box;
  }

  /** @param {KeyboardEvent} event */
  #capture(event) {
    if (!this.#waiting) return;
    if (event.code !== "Tab") event.preventDefault();
    if (event.repeat) return;
    if (event.code !== "Escape" && event.code !== "Tab") {
      const [action, slot] = this.#waiting;
      const owner = this.#ownerOf(event.code);
      for (const other of ALL_ACTIONS) this.#keys[other] = this.#keys[other].map((code) => (code === event.code ? "" : code));
      this.#keys[action][slot] = event.code === "Backspace" ? "" : event.code;
      remember("keys", this.#keys);
      this.#warn(owner && owner !== action ? `${this.#nameOf(event.code)} was taken from ${ACTIONS[owner]}.` : "");
      // The release of Space would press the box again.
      this.dialog.addEventListener("keyup", (release) => release.preventDefault(), { once: true });
    }
    this.#wait(undefined);
  }

  /** @param {string} news */
  #warn(news) {
    const keyless = ALL_ACTIONS.filter((action) => action !== "pause" && !this.#keys[action].some(Boolean));
    write(this.dialog, ".error", [news, ...keyless.map((action) => `${ACTIONS[action]} has no key.`)].join(" ").trim());
  }

  /** @param {[Action, number] | undefined} box */
  #wait(box) {
    this.#waiting = box;
    this.#drawKeys();
  }

  #drawKeys() {
    for (const action of ALL_ACTIONS) {
      this.#keys[action].forEach((code, slot) => {
        const element = find(this.dialog, `#key-${action}-${slot}`, HTMLElement);
        const isWaiting = this.#waiting?.[0] === action && this.#waiting[1] === slot;
        element.textContent = isWaiting ? "Press a key" : this.#nameOf(code);
        element.ariaLabel = `${ACTIONS[action]}: ${element.textContent || "no key"}`;
        element.ariaPressed = `${isWaiting}`;
      });
    }
    const legend = this.#offered.map((action) => {
      const keys = this.#keys[action].filter(Boolean).map((code) => html("kbd", this.#nameOf(code)));
      return html("span", ...(keys.length > 0 ? keys : ["no key for"]), ` ${ACTIONS[action].toLowerCase()}`);
    });
    find(document, "#legend", Element).replaceChildren(...legend);
  }

  #drawRates() {
    for (const name of ALL_RATES) find(this.dialog, `[name=${name}]`, HTMLInputElement).value = `${this.rates[name]}`;
  }
}
