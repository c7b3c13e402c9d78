// Drawing a field. One unit is one cell, and y runs down from the top row.

import { assign, find, svg } from "./dom.js";
import { columnName, lookOf } from "./film.js";
/** @import { Hand, Shot } from "../package/types.js" */
/** @import { Setting } from "./film.js" */

export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");
/** The share of a shot after which all that falls has landed. */
const LANDED = 0.85;

/**
 * The picture of one cell.
 * @param {Setting} setting
 * @param {string} letter
 * @param {number} x
 * @param {number} y
 * @returns {SVGElement}
 */
export function sprite(setting, letter, x, y) {
  const name = `${lookOf(setting)}-${letter === "#" ? "garbage" : letter}`;
  return svg("use", { href: `#${name}`, x, y, class: name });
}

/**
 * `value`, as a share of the way from `from` to `to`.
 * @param {number} value
 * @param {number} from
 * @param {number} to
 * @returns {number}
 */
function share(value, from, to) {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

export class FieldView {
  /** @type {Shot | undefined} */
  #shot;
  #isSettled = false;
  #hand = "";
  /** @type {{ element: SVGElement, rise: number }[]} */
  #moving = [];
  /** @type {SVGElement[]} */
  #popping = [];

  /**
   * @param {Setting} setting
   * @param {SVGSVGElement} root
   */
  constructor(setting, root) {
    this.setting = setting;
    this.root = root;
    const { columns, rows, visibleRows, fatalPlaces } = setting.stage;
    /** The room for the names of the rows and the columns, left of the cells and under them. */
    this.margin = columns / 13;
    assign(root, { viewBox: `${-this.margin} 0 ${columns + this.margin} ${rows + this.margin}` });
    this.#drawAxes();
    assign(find(root, ".grid", Element), { width: columns, height: rows });
    assign(find(root, ".hidden-rows", Element), { width: columns, height: Math.max(0, rows - visibleRows) });
    for (const place of fatalPlaces) {
      const [x, y] = this.#corner(place);
      find(root, ".grid", Element).after(svg("use", { href: "#fatal", x, y }));
    }
  }

  /**
   * @param {Shot} shot
   * @param {number} done How much of it has passed, from 0 to 1.
   */
  draw(shot, done) {
    const isSettled = done >= 1 && shot.action !== "pop";
    if (shot !== this.#shot || isSettled !== this.#isSettled) this.#build(shot, isSettled);
    const time = prefersStillness.matches ? Number(done >= LANDED) : done;
    const fallen = share(time, shot.action === "place" ? 0.2 : 0, LANDED) ** 2;
    const moved = fallen * Math.max(0, ...shot.rise.map(Math.abs));
    for (const { element, rise } of this.#moving) {
      const offset = Math.sign(rise) * Math.max(0, Math.abs(rise) - moved);
      assign(element, { transform: `translate(0 ${-offset})` });
    }
    const opacity = 1 - share(time, 0.6, 1);
    for (const element of this.#popping) assign(element, { opacity });
  }

  /**
   * Shows the piece that is being steered, with its ghost.
   * @param {Hand | null} hand
   * @param {number} [lift] The share of a row by which it has yet to sink into its places.
   */
  drawHand(hand, lift = 0) {
    const group = find(this.root, ".hand", Element);
    const look = hand ? `${hand.piece} ${hand.places} ${hand.ghost}` : "";
    assign(group, { transform: `translate(0 ${prefersStillness.matches || !hand ? 0 : -lift})` });
    if (look === this.#hand) return;
    this.#hand = look;
    const { piece = "", places = [], ghost = [] } = hand ?? {};
    const axis = this.setting.game === "puyo" ? places.slice(0, 1) : [];
    group.replaceChildren(...this.#sprites(piece, places), ...axis.map((place) => this.#outline(place, "axis")));
    const outlines = ghost.map((place) => this.#outline(place, "ghost"));
    find(this.root, ".shadow", Element).replaceChildren(...this.#sprites(piece, ghost), ...outlines);
  }

  /**
   * Frames the places of a move that has not been made; nothing if there are no `places`.
   * @param {string} piece
   * @param {number[]} places
   */
  preview(piece, places) {
    const group = find(this.root, ".preview", Element);
    if (places.length + group.childElementCount === 0) return;
    const frames = places.map((place) => {
      const [x, y] = this.#corner(place);
      return svg("use", { href: "#corners", x, y, class: "pick" });
    });
    group.replaceChildren(...(piece ? this.#sprites(piece, places) : []), ...frames);
    this.root.classList.toggle("previewing", places.length > 0);
  }

  /**
   * Points out the cells that a lesson speaks of.
   * @param {number[]} places
   * @param {"flaw" | "merit"} style
   */
  mark(places, style) {
    const marks = places.map((place) => this.#outline(place, (this.#shot?.cells[place] ?? ".") === "." ? `${style} gap` : style));
    find(this.root, ".marks", Element).replaceChildren(...marks);
  }

  /**
   * The place under a point of the window, if that is on the field.
   * @param {{ clientX: number, clientY: number }} point
   * @param {boolean} [orNearest] Whether a point beside the field has the nearest place.
   * @returns {number | undefined}
   */
  placeAt({ clientX, clientY }, orNearest = false) {
    const { columns, rows } = this.setting.stage;
    const { left, bottom, width, height } = find(this.root, ".grid", Element).getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * columns, ((bottom - clientY) / height) * rows].map(Math.floor);
    const [column, row] = [Math.max(0, Math.min(columns - 1, x)), Math.max(0, Math.min(rows - 1, y))];
    return orNearest || (column === x && row === y) ? row * columns + column : undefined;
  }

  #drawAxes() {
    const [{ columns, rows }, { margin }] = [this.setting.stage, this];
    /** @type {(text: string, x: number, y: number) => SVGElement} */
    const label = (text, x, y) => Object.assign(svg("text", { x, y: y + margin * 0.27, "font-size": margin * 0.74 }), { textContent: text });
    find(this.root, ".axes", Element).replaceChildren(
      // Garbage rises from behind it.
      svg("path", { d: `M0 0V${rows}H${columns}v${margin}H${-margin}V0z` }),
      ...Array.from({ length: columns }, (_, x) => label(columnName(this.setting, x), x + 0.5, rows + margin * 0.46)),
      ...Array.from({ length: rows }, (_, y) => label(`${rows - y}`, -margin / 2, y + 0.5)),
    );
  }

  /**
   * @param {string} piece
   * @param {number[]} places
   * @returns {SVGElement[]}
   */
  #sprites(piece, places) {
    return places.map((place, index) => sprite(this.setting, piece[index % piece.length], ...this.#corner(place)));
  }

  /**
   * @param {number} place
   * @returns {[number, number]}
   */
  #corner(place) {
    const { columns, rows } = this.setting.stage;
    return [place % columns, rows - 1 - Math.floor(place / columns)];
  }

  /**
   * @param {number} place
   * @param {string} style
   * @returns {SVGElement}
   */
  #outline(place, style) {
    const [x, y] = this.#corner(place);
    return svg("use", { href: `#${lookOf(this.setting)}-outline`, x, y, class: style });
  }

  /**
   * @param {Shot} shot
   * @param {boolean} isSettled
   */
  #build(shot, isSettled) {
    [this.#shot, this.#isSettled, this.#moving, this.#popping] = [shot, isSettled, [], []];
    /** @type {(place: number) => number} */
    const riseOf = (place) => (isSettled ? 0 : (shot.rise[place] ?? 0));
    const cells = [...shot.cells].flatMap((letter, place) => {
      if (letter === ".") return [];
      const element = sprite(this.setting, letter, ...this.#corner(place));
      if (riseOf(place) !== 0) this.#moving.push({ element, rise: riseOf(place) });
      if (isSettled || !shot.marked.includes(place)) return [element];
      const isPiece = shot.action === "place";
      const outline = this.#outline(place, isPiece ? "ghost piece" : "burst");
      if (isPiece) element.classList.add("piece");
      else this.#popping.push(element, outline);
      return [element, outline];
    });
    /** @type {(place: number) => boolean} */
    const isStill = (place) => riseOf(place) === 0 && (isSettled || !shot.marked.includes(place));
    const necks = this.setting.game === "puyo" ? this.#necks(shot, isStill) : [];
    find(this.root, ".cells", Element).replaceChildren(...necks, ...cells);
  }

  /**
   * The necks between still puyos of one colour.
   * @param {Shot} shot
   * @param {(place: number) => boolean} isStill
   * @returns {SVGElement[]}
   */
  #necks({ cells }, isStill) {
    const { columns, visibleRows } = this.setting.stage;
    return [...cells].flatMap((letter, place) => {
      if (".O".includes(letter) || !isStill(place)) return [];
      const [x, y] = this.#corner(place);
      /** @type {(other: number, href: string) => SVGElement[]} */
      const neck = (other, href) =>
        cells[other] === letter && isStill(other) && other < columns * visibleRows
          ? [svg("use", { href, x, y, class: `puyo-${letter}` })]
          : [];
      const right = x + 1 < columns ? neck(place + 1, "#neck-right") : [];
      return [...right, ...neck(place + columns, "#neck-up")];
    });
  }
}
