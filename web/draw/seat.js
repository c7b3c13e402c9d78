// All that is shown of one player.

import { assign, find, html, svg, write } from "./dom.js";
import { FieldView, sprite } from "./field.js";
import { captionOf, lookOf } from "./film.js";
/** @import { Hand, Incoming, Shot } from "../package/types.js" */
/** @import { Setting } from "./film.js" */

const UPRIGHT = [[0, 0], [0, 1]];
/** What each sign in the tray stands for, as in the games. */
const TRAY = { crown: 720, moon: 360, star: 180, rock: 30, large: 6, small: 1 };
const TRAY_ROOM = 6;

/**
 * A player's name without its folders, and without the options that the other has too.
 * @param {string[]} players
 * @param {number} seat
 * @returns {string}
 */
export function shortName(players, seat) {
  const [ai, ...options] = players[seat].split(",");
  const own = options.filter((option) => !players[1 - seat]?.split(",").includes(option));
  const isPath = /^[\w./\\ -]+$/.test(ai);
  const isLong = players[seat].length > 20;
  return isLong ? [isPath ? ai.replace(/.*[/\\]/, "") : ai, ...own].join(", ") : players[seat];
}

export class SeatView {
  #setting;
  /** @type {Shot | undefined} */
  #shot;
  #pieces = "";
  #incoming = "";

  /**
   * @param {Setting} setting
   * @param {number} seat
   * @param {string} badge
   */
  constructor(setting, seat, badge) {
    this.#setting = setting;
    const parts = document.importNode(find(document, "#seat", HTMLTemplateElement).content, true);
    /** The element, which the caller puts in the page and gives a size. */
    this.root = find(parts, ".seat", HTMLElement);
    this.root.dataset.seat = `${seat}`;
    this.root.ariaLabel = `Field: ${badge}`;
    this.root.classList.add(lookOf(setting));
    this.root.classList.toggle("holds", setting.stage.hasHold);
    write(this.root, ".badge", badge);
    this.field = new FieldView(setting, find(parts, ".field", SVGSVGElement));
    this.root.style.setProperty("--columns", `${setting.stage.columns + this.field.margin}`);
    this.root.style.setProperty("--rows", `${setting.stage.rows + this.field.margin}`);
  }

  /**
   * @param {string} name
   * @param {string} [whole] A longer form, which shows on a touch or with the focus.
   */
  name(name, whole = name) {
    write(this.root, ".name", name);
    if (whole.length <= 20) return;
    write(this.root, ".whole", whole);
    find(this.root, "h2", HTMLElement).tabIndex = 0;
  }

  /**
   * @param {Shot} shot
   * @param {number} done How much of it has passed, from 0 to 1.
   * @param {Hand | null} [hand] The piece that is being steered.
   */
  draw(shot, done, hand) {
    this.field.draw(shot, done);
    this.#drawPieces(hand ?? shot);
    if (shot !== this.#shot) this.#drawStatus(shot);
    this.#shot = shot;
  }

  /**
   * Writes across the field, or stops doing so.
   * @param {string} verdict
   * @param {string} [caption] Stands in for the shot's.
   */
  announce(verdict, caption) {
    write(this.root, ".verdict", verdict);
    write(this.root, ".caption", caption ?? (this.#shot ? captionOf(this.#shot) : ""));
    this.root.classList.toggle("over", caption !== undefined);
  }

  /** @param {Incoming} incoming */
  drawIncoming([due, pending]) {
    const words = [due ? `${due} due` : "", pending ? `${pending} on the way` : ""].filter(Boolean).join(" + ");
    if (words === this.#incoming) return;
    this.#incoming = words;
    write(this.root, ".incoming", words);
    const { game, stage } = this.#setting;
    const full = stage.incomingPerRow * stage.rows;
    find(this.root, ".gauge .due", HTMLElement).style.height = `${(100 * due) / full}%`;
    find(this.root, ".gauge .pending", HTMLElement).style.height = `${(100 * pending) / full}%`;

    const signs = [];
    let left = game === "puyo" ? due + pending : 0;
    for (const [name, worth] of Object.entries(TRAY)) {
      for (; left >= worth && signs.length < TRAY_ROOM; left -= worth) {
        signs.push(svg("use", { href: `#tray-${name}`, x: signs.length }));
      }
    }
    find(this.root, ".tray", Element).replaceChildren(...signs);
  }

  /** @param {Shot} shot */
  #drawStatus(shot) {
    const { game, stage } = this.#setting;
    write(this.root, ".size", game === "puyo" ? (shot.size > 1 ? `${shot.size}-chain` : "") : clearLabel(shot));
    write(this.root, ".caption", captionOf(shot));
    const counts = stage.countNames.map((name, index) =>
      html("div", html("dt", name), html("dd", shot.counts[index].toLocaleString("en"))),
    );
    find(this.root, ".counts", Element).replaceChildren(...counts);
    const rows = shot.cells.match(new RegExp(`.{1,${stage.columns}}`, "g")) ?? ["empty"];
    assign(this.field.root, { "aria-label": `Rows from the bottom: ${rows.join(" ")}` });
  }

  /** @param {{ queue: string[], held?: string }} pieces */
  #drawPieces({ queue, held }) {
    if (this.#pieces === `${queue} ${held}`) return;
    this.#pieces = `${queue} ${held}`;
    find(this.root, ".queue", Element).replaceChildren(...queue.map((piece) => this.#piece(piece, "Next")));
    find(this.root, ".hold", Element).replaceChildren("Hold", ...(held ? [this.#piece(held, "Hold")] : []));
  }

  /**
   * @param {string} piece
   * @param {string} role What the piece is, for a screen reader.
   * @returns {SVGElement}
   */
  #piece(piece, role) {
    const shape = this.#setting.stage.shapes[piece] ?? UPRIGHT;
    const [width, height] = [0, 1].map((axis) => 1 + Math.max(...shape.map((at) => at[axis])));
    const room = shape === UPRIGHT ? 1 : 4;
    const viewBox = `${(width - room) / 2} ${(height - 2) / 2} ${room} 2`;
    const picture = svg("svg", { viewBox, role: "img", "aria-label": `${role}: ${piece}` });
    shape.forEach(([x, y], index) => {
      picture.append(sprite(this.#setting, piece[index % piece.length], x, height - 1 - y));
    });
    return picture;
  }
}

/**
 * What stands over a board while rows go or come.
 * @param {Shot} shot
 * @returns {string}
 */
function clearLabel({ action, size, sent, removed }) {
  if (action === "nuisance") return `▲ ${removed} garbage`;
  return [size > 1 ? `${size} lines` : "", sent ? `sends ${sent}` : ""].filter(Boolean).join(", ");
}
