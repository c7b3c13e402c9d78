// Painting a field by pointer or by keys.

import { assign, find, html, svg } from "../../draw/dom.js";
import { sprite } from "../../draw/field.js";
import { COLOURS, capitalized } from "../words.js";
/** @import { FieldView } from "../../draw/field.js" */
/** @import { Setting } from "../../draw/film.js" */

const EMPTY = ".";

/**
 * @param {Setting} setting
 * @returns {Record<string, string>} The name of each letter that can be painted.
 */
function brushesOf({ game }) {
  return { ...(game === "puyo" ? { ...COLOURS, O: "nuisance" } : { "#": "filled" }), [EMPTY]: "empty" };
}

/**
 * Offers the brushes of a game, for all fields of the page.
 * @param {Setting} setting
 */
export function drawPalette(setting) {
  const tiles = Object.entries(brushesOf(setting)).map(([letter, name], index) => {
    const title = capitalized(name);
    const input = Object.assign(html("input"), { type: "radio", name: "brush", value: letter, checked: index === 0, ariaLabel: title });
    const picture = svg("svg", { viewBox: "0 0 1 1", "aria-hidden": "true" });
    picture.append(letter === EMPTY ? svg("path", { class: "eraser", d: "M.2.2l.6.6M.8.2l-.6.6" }) : sprite(setting, letter, 0, 0));
    return Object.assign(html("label", input, picture), { title });
  });
  const palette = find(document, "#palette", Element);
  palette.replaceChildren(find(palette, "legend", Element), ...tiles);
}

export class Painter {
  #field;
  #onPaint;
  #cursor = svg("rect", { class: "cursor", width: 1, height: 1 });
  #place = 0;
  /** @type {{ letter: string, start: PointerEvent, hasBegun: boolean } | undefined} */
  #stroke;
  /** A letter for each place, as a shot has them. */
  cells = "";

  /**
   * @param {FieldView} field
   * @param {(cells: string, isDone: boolean) => void} onPaint Is told during a stroke, and at its end.
   */
  constructor(field, onPaint) {
    this.#field = field;
    this.#onPaint = onPaint;
    const { root } = field;
    assign(root, { tabindex: 0, role: "application", "aria-describedby": "how" });
    root.append(this.#cursor);
    this.#moveTo(0);
    root.addEventListener("keydown", (event) => this.#press(event));
    root.addEventListener("pointerdown", (event) => {
      const place = field.placeAt(event);
      if (place === undefined) return;
      root.setPointerCapture(event.pointerId);
      this.#moveTo(place);
      this.#stroke = { letter: event.button === 2 ? EMPTY : this.#letterFor(place), start: event, hasBegun: false };
      if (event.pointerType === "mouse") this.#drag(event);
    });
    root.addEventListener("pointermove", (event) => {
      const { start = event, hasBegun = false } = this.#stroke ?? {};
      const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY].map(Math.abs);
      // A finger that sets out up or down scrolls the page.
      if (hasBegun || (across > down && field.placeAt(event) !== this.#place)) this.#drag(event);
    });
    root.addEventListener("pointerup", (event) => this.#drag(event));
    root.addEventListener("lostpointercapture", () => {
      if (this.#stroke?.hasBegun) onPaint(this.cells, true);
      this.#stroke = undefined;
    });
    root.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /**
   * Paints every cell from the cursor to the pointer, however far that has gone since it was last heard of.
   * @param {PointerEvent} event
   */
  #drag(event) {
    const to = this.#field.placeAt(event, true);
    if (!this.#stroke || to === undefined) return;
    const [{ columns }, from] = [this.#field.setting.stage, this.#place];
    const [across, up] = [(to % columns) - (from % columns), Math.floor(to / columns) - Math.floor(from / columns)];
    const steps = Math.max(1, Math.abs(across), Math.abs(up));
    const places = Array.from({ length: steps + 1 }, (_, step) => from + Math.round((across * step) / steps) + columns * Math.round((up * step) / steps));
    this.#stroke.hasBegun = true;
    this.#moveTo(to);
    this.#paint(places, this.#stroke.letter, false);
  }

  /**
   * The brush, or the eraser on a cell that has the brush's letter already.
   * @param {number} place
   * @returns {string}
   */
  #letterFor(place) {
    const brush = find(document, "#palette :checked", HTMLInputElement).value;
    return this.cells[place] === brush ? EMPTY : brush;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { columns, rows } = this.#field.setting.stage;
    const column = this.#place % columns;
    const steps = { ArrowLeft: column > 0 ? -1 : 0, ArrowRight: column + 1 < columns ? 1 : 0, ArrowUp: columns, ArrowDown: -columns };
    const step = /** @type {Record<string, number | undefined>} */ (steps)[event.key];
    const letter = /^(Backspace|Delete)$/.test(event.key) ? EMPTY : event.key.toUpperCase();
    if (event.ctrlKey || event.metaKey) return;
    if (step !== undefined) {
      if (this.#place + step >= 0 && this.#place + step < columns * rows) this.#moveTo(this.#place + step);
    } else if (event.key === " " || event.key === "Enter") this.#paint([this.#place], this.#letterFor(this.#place), true);
    else if (letter in brushesOf(this.#field.setting)) this.#paint([this.#place], letter, true);
    else return;
    event.preventDefault();
  }

  /** @param {number} place */
  #moveTo(place) {
    const { columns, rows } = this.#field.setting.stage;
    this.#place = place;
    assign(this.#cursor, { x: place % columns, y: rows - 1 - Math.floor(place / columns) });
  }

  /**
   * @param {number[]} places
   * @param {string} letter
   * @param {boolean} isDone
   */
  #paint(places, letter, isDone) {
    const cells = [...this.cells.padEnd(Math.max(...places) + 1, EMPTY)];
    if (places.every((place) => cells[place] === letter)) return;
    for (const place of places) cells[place] = letter;
    this.cells = cells.join("");
    this.#onPaint(this.cells, isDone);
  }
}
