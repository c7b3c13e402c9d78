// A list of ranked moves, of which one can be picked.

import { html, write } from "./dom.js";

export class RankingView {
  #list;
  #pick;

  /**
   * @param {HTMLElement} list
   * @param {(rank: number) => void} pick
   */
  constructor(list, pick) {
    this.#list = list;
    this.#pick = pick;
    list.addEventListener("keydown", (event) => this.#walk(event));
  }

  /**
   * @param {{ label: string, verdict: string | Node, isPlayed?: boolean }[]} rows The best first.
   */
  draw(rows) {
    const hadFocus = this.#list.contains(document.activeElement);
    const items = rows.map(({ label, verdict, isPlayed = false }, rank) => {
      const button = html("button", html("i", `${rank + 1}`), html("b", label));
      if (isPlayed) button.append(html("em", "played"));
      button.append(html("span", verdict));
      button.classList.toggle("chosen", isPlayed);
      // The list is one stop for Tab, and the arrow keys move within it.
      button.tabIndex = rank === 0 ? 0 : -1;
      button.addEventListener("click", () => this.#pick(rank));
      return html("li", button);
    });
    this.#list.replaceChildren(...items);
    this.#list.scrollTo(0, 0);
    // Tab goes on from here, while the arrow keys are the page's again.
    if (hadFocus) this.#list.focus({ preventScroll: true });
  }

  /**
   * @param {number} rank
   * @param {string} verdict
   */
  tell(rank, verdict) {
    write(this.#list.children[rank], "span", verdict);
  }

  /** @param {number} [rank] The one to show as picked, if any. */
  mark(rank) {
    this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (rank !== undefined) this.#list.querySelectorAll("button")[rank]?.setAttribute("aria-current", "true");
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const buttons = [...this.#list.querySelectorAll("button")];
    const rank = buttons.findIndex((button) => button === event.target);
    if (by === undefined || rank < 0) return;
    event.preventDefault();
    buttons[rank + by]?.focus();
    buttons[rank + by]?.click();
  }
}
