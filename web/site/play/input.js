// The way from keys and touches to a player's actions.

/** @import { Action, Controls } from "./controls.js" */

/**
 * @typedef {object} Listener
 * @property {(action: Action) => boolean} wants Whether the action means anything now. If not, its key is the browser's.
 * @property {(action: Action) => void} press
 * @property {(action: Action) => void} release
 */

/**
 * @param {Controls} controls
 * @param {Listener} listener
 */
export function listenToKeys(controls, { wants, press, release }) {
  addEventListener("keydown", (event) => {
    const action = controls.actionOf(event.code);
    const isBrowsers = (event.ctrlKey || event.altKey || event.metaKey) && !controls.hasModifier;
    if (!action || isBrowsers || event.defaultPrevented || !wants(action)) return;
    event.preventDefault();
    if (!event.repeat) press(action);
  });
  addEventListener("keyup", ({ code }) => {
    const action = controls.actionOf(code);
    if (action) release(action);
  });
}

/** @param {Listener} listener */
export function listenToPads({ wants, press, release }) {
  for (const button of document.querySelectorAll("[data-action]")) {
    const action = /** @type {Action} */ (button.getAttribute("data-action"));
    button.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      button.classList.add("down");
      if (wants(action)) press(action);
    });
    for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
      button.addEventListener(type, () => {
        button.classList.remove("down");
        release(action);
      });
    }
    button.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
