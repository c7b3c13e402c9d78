// Undo and redo. Each change is an entry of the browser's history, so Back undoes too.

import { find } from "../../draw/dom.js";
import { addressOf } from "./draft.js";
/** @import { Draft } from "./draft.js" */

export class Trail {
  #undo = find(document, "#undo", HTMLButtonElement);
  #redo = find(document, "#redo", HTMLButtonElement);
  #step = -1;
  #lastStep = 0;
  /** What made the latest change, if more of the same is to be undone with it. */
  #cause = "";
  #onArrival;

  /** @param {(draft: Draft | undefined) => void} onArrival Gets no draft at an address that this page has not written. */
  constructor(onArrival) {
    this.#onArrival = onArrival;
    this.#undo.addEventListener("click", () => history.back());
    this.#redo.addEventListener("click", () => history.forward());
    addEventListener("popstate", () => this.arrive());
    addEventListener("keydown", (event) => {
      const button = { z: event.shiftKey ? this.#redo : this.#undo, y: this.#redo }[event.key.toLowerCase()];
      // A box of text has its own undo.
      const isTyping = event.target instanceof Element && event.target.matches("textarea, input:not([type=radio])");
      if (!button || isTyping || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      button.click();
    });
  }

  /** Takes up the entry at which the browser stands. */
  arrive() {
    if (!history.state) history.replaceState({ step: (this.#lastStep = this.#step + 1) }, "");
    this.#standAt(history.state.step, "");
    this.#onArrival(history.state.draft);
  }

  /**
   * @param {Draft} draft
   * @param {string} [cause] The box that is being typed in. A run of changes in one box is one step.
   */
  add(draft, cause = "") {
    const address = addressOf(draft);
    if (address === location.hash) return;
    const isSameRun = cause !== "" && cause === this.#cause;
    const step = (this.#lastStep = this.#step + (isSameRun ? 0 : 1));
    history[isSameRun ? "replaceState" : "pushState"]({ step, draft }, "", address);
    this.#standAt(step, cause);
  }

  /**
   * @param {number} step
   * @param {string} cause
   */
  #standAt(step, cause) {
    [this.#step, this.#cause, this.#lastStep] = [step, cause, Math.max(step, this.#lastStep)];
    this.#undo.disabled = step === 0;
    this.#redo.disabled = step === this.#lastStep;
  }
}
