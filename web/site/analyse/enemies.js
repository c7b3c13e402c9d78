// The opponents' fields, which count for the advice as much as the player's own.

import { find } from "../../draw/dom.js";
import { stillShot } from "../../draw/film.js";
import { SeatView } from "../../draw/seat.js";
import { cellsOf, gridOf } from "./draft.js";
import { Painter } from "./painter.js";
/** @import { Setting } from "../../draw/film.js" */

const GRIDS = /(?<=^enemy: ).*/gm;

export class Enemies {
  #button = find(document, "#enemy", HTMLElement);
  #onEdit;
  #more = "";
  #empty = "";
  #look = "";
  /** @type {{ view: SeatView, painter: Painter }[]} */
  #boards = [];

  /** @param {(more: string, isDone: boolean) => void} onEdit Gets the draft's further entries, which hold the opponents. */
  constructor(onEdit) {
    this.#onEdit = onEdit;
    this.#button.addEventListener("click", () => {
      const more = this.#boards.length > 0 ? this.#more.replace(/^enemy.*\n?/gm, "") : `${this.#more}\nenemy: ${this.#empty}`;
      onEdit(more.trim(), true);
    });
  }

  /**
   * @param {Setting} setting
   * @param {string} field The player's own grid, which tells the size.
   * @param {string} more
   */
  draw(setting, field, more) {
    const grids = more.match(GRIDS) ?? [];
    const look = JSON.stringify([setting.game, setting.stage, grids.length]);
    [this.#more, this.#empty] = [more, gridOf(field, "", setting.stage.columns)];
    if (look !== this.#look) {
      this.#look = look;
      this.#boards = grids.map((_, index) => this.#board(setting, index));
      find(document, "#enemies", Element).replaceChildren(...this.#boards.map(({ view }) => view.root));
    }
    this.#button.textContent = grids.length > 0 ? "Play alone" : "Add an opponent";
    this.#boards.forEach(({ view, painter }, index) => {
      painter.cells = cellsOf(grids[index]);
      view.draw(stillShot(painter.cells), 1);
    });
  }

  /**
   * @param {Setting} setting
   * @param {number} index
   * @returns {{ view: SeatView, painter: Painter }}
   */
  #board({ game, stage }, index) {
    const view = new SeatView({ game, stage: { ...stage, hasHold: false } }, 1, "Opponent");
    const painter = new Painter(view.field, (cells, isDone) => {
      let at = 0;
      this.#onEdit(this.#more.replace(GRIDS, (grid) => (at++ === index ? gridOf(grid, cells, stage.columns) : grid)), isDone);
    });
    return { view, painter };
  }
}
