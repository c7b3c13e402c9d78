// What every page of the site does.

import { find, html, write } from "../draw/dom.js";
import { load } from "../package/index.js";
/** @import { Tumi } from "../package/index.js" */
/** @import { GameName } from "../package/types.js" */

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : `${error}`;
}

/**
 * @param {unknown} error
 * @returns {boolean} Whether it only tells that an answer is no longer wanted.
 */
export function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {(tumi: Tumi) => unknown} start */
export async function startPage(start) {
  try {
    const tumi = await load();
    document.body.classList.add("ready");
    await start(tumi);
  } catch (error) {
    write(document, "#failure", `Tumi cannot start: ${messageOf(error)}`);
  }
}

/**
 * What the package says of a game.
 * @param {Tumi} tumi
 * @param {GameName} game
 * @returns {{ defaultAi: string, presets: string[] }}
 */
export function aboutGame(tumi, game) {
  const about = tumi.catalog.games.find(({ name }) => name === game);
  if (!about) throw new Error(`there is no game ${game}`);
  return about;
}

/**
 * @param {Tumi} tumi
 * @param {GameName} game
 */
export function offerPresets(tumi, game) {
  find(document, "#presets", Element).replaceChildren(...aboutGame(tumi, game).presets.map((name) => new Option(name)));
}

/**
 * The control of a form that has this name.
 * @param {HTMLFormElement} form
 * @param {string} name
 * @returns {{ value: string }}
 */
export function control(form, name) {
  return /** @type {{ value: string }} */ (form.elements.namedItem(name));
}

/**
 * The members of an address after its `#`.
 * @param {string} [url]
 * @returns {Record<string, string | undefined>}
 */
export function address(url = location.href) {
  return Object.fromEntries(new URLSearchParams(url.split("#")[1]));
}

/**
 * Marks the input that a message is about, and puts the message under it. Any earlier mark goes.
 * @param {HTMLFormElement} form Its `.error` is what moves.
 * @param {string} message
 * @param {string} [name] The input's; by default the word that the message starts with.
 */
export function blame(form, message, name = message.split(":")[0]) {
  const [error, input] = [find(form, ".error", HTMLElement), form.elements.namedItem(name)];
  for (const marked of form.querySelectorAll("[aria-invalid]")) marked.removeAttribute("aria-invalid");
  error.textContent = message;
  if (message && input instanceof HTMLElement) {
    input.ariaInvalid = "true";
    input.closest("label")?.after(error);
  } else find(form, ".actions", Element).before(error);
  if (message && form.contains(document.activeElement)) error.scrollIntoView({ block: "nearest" });
}

/** @param {string} record */
export function download(record) {
  const href = URL.createObjectURL(new Blob([record], { type: "application/json" }));
  Object.assign(html("a"), { href, download: "tumi-game.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
