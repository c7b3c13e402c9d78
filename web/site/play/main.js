// The Play page: its dialogs, and the match between them.

import { find, write } from "../../draw/dom.js";
import { address, download, messageOf, startPage } from "../common.js";
import { keepGame, packGame, unpackGame } from "../games.js";
import { gameName } from "../words.js";
import { Controls } from "./controls.js";
import { listenToKeys, listenToPads } from "./input.js";
import { Match } from "./match.js";
import { Menu } from "./menu.js";
import { GAME_KEYS } from "./pilot.js";
import { tellResult } from "./result.js";
import { scenery } from "./scenery.js";
import { leave, left, openGame, recordSoFar, termsFrom } from "./terms.js";
/** @import { Game, Tumi } from "../../package/index.js" */
/** @import { Result } from "../../package/types.js" */
/** @import { Action } from "./controls.js" */
/** @import { Listener } from "./input.js" */
/** @import { Moment, Terms } from "./terms.js" */

/** The end of the game is seen before its result covers it. */
const RESULT_DELAY_MS = 800;

class PlayPage {
  #tumi;
  #menu;
  #controls = new Controls();
  #paused = find(document, "#paused", HTMLDialogElement);
  #over = find(document, "#over", HTMLDialogElement);
  #hint = find(document, "#hint", HTMLElement);
  /** @type {Match | undefined} */
  #match;
  /** The record of the game, once it is over. */
  #record = "";
  #decorating = new AbortController();

  /** @param {Tumi} tumi */
  constructor(tumi) {
    this.#tumi = tumi;
    this.#menu = new Menu(tumi);
    this.#listenToDialogs();
    /** @type {Listener} */
    const listener = {
      // Pause also ends a pause, and brings back a dialog that has been closed.
      wants: (action) => this.#match?.isRunning || (action === "pause" && !document.querySelector("dialog[open]:not(#paused)")),
      press: (action) => this.#press(action),
      release: (action) => this.#match?.pilot.release(action),
    };
    listenToKeys(this.#controls, listener);
    listenToPads(listener);
  }

  /** Goes on from the move that the address names, or with a game that this tab left, or else shows the menu. */
  async open() {
    const unfinished = left();
    if (location.hash) await this.#followAddress();
    else if (unfinished) {
      const { terms, record, seat } = unfinished;
      this.#attempt(() => this.#begin(terms, { record, seat, move: this.#tumi.readRecord(record).turns.length + 1 }));
    } else this.#show(this.#menu.dialog);
    await this.#decorate();
  }

  async #followAddress() {
    try {
      const { game, resume = "1" } = address();
      this.#begin(termsFrom(this.#tumi, await unpackGame(game), resume, (name) => this.#menu.termsOf(name)));
    } catch (error) {
      this.#complain(`The address cannot be opened: ${messageOf(error)}`);
    }
  }

  async #decorate() {
    this.#decorating.abort();
    if (this.#match) return;
    const { signal } = (this.#decorating = new AbortController());
    // The page does without it, whatever goes wrong.
    const fields = await scenery(this.#tumi, this.#menu.game, signal).catch(() => []);
    if (!signal.aborted) find(document, "#seats", Element).replaceChildren(...fields);
  }

  #listenToDialogs() {
    this.#menu.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#attempt(() => this.#begin(this.#menu.accept()));
    });
    find(this.#menu.form, ".switch", Element).addEventListener("change", () => this.#decorate());
    for (const button of document.querySelectorAll("[data-command]")) {
      button.addEventListener("click", () => this.#obey(button.getAttribute("data-command")));
    }
    for (const action of /** @type {const} */ (["hint", "pause"])) {
      const button = find(document, `#${action}`, HTMLElement);
      button.addEventListener("click", () => this.#press(action));
      // The mouse gives it no focus, so that Space goes on meaning drop.
      button.addEventListener("mousedown", (event) => event.preventDefault());
    }
    document.addEventListener("visibilitychange", () => document.hidden && this.#pause());
    addEventListener("blur", () => this.#pause());
    addEventListener("pagehide", () => this.#leave());
    addEventListener("hashchange", () => location.hash && this.#followAddress());
  }

  /** @param {Action} action */
  #press(action) {
    if (action === "hint") {
      this.#hint.ariaPressed = `${this.#hint.ariaPressed !== "true"}`;
      if (this.#match) this.#match.wantsHints = this.#hint.ariaPressed === "true";
    } else if (action !== "pause") this.#match?.press(action);
    else if (this.#paused.open) this.#obey("go-on");
    else if (this.#match?.isRunning) this.#pause();
    else this.#obey("back");
  }

  #pause() {
    if (!this.#match?.isRunning) return;
    this.#match.pause();
    this.#leave();
    this.#show(this.#paused);
  }

  /** Notes the game as it stands, for the next page in this tab. */
  #leave() {
    if (!this.#match) return;
    const { terms, game, seat } = this.#match.setting;
    leave(this.#record ? null : { terms, record: recordSoFar(game, seat), seat });
  }

  /** @param {string | null} command */
  async #obey(command) {
    const match = this.#match;
    switch (command) {
      case "go-on":
        this.#show(undefined);
        return match?.run();
      case "give-up":
        this.#show(undefined);
        return match?.giveUp();
      case "keys": return this.#controls.dialog.showModal();
      case "menu": return this.#show(this.#menu.dialog);
      case "back": return this.#show(this.#record ? this.#over : match ? this.#paused : this.#menu.dialog);
      case "rematch": return match && this.#attempt(() => this.#begin(match.setting.terms));
      case "download": return download(this.#record);
      case "review": return location.assign(`coach.html#seat=${(match?.setting.seat ?? 0) + 1}&game=${await packGame(this.#record)}`);
    }
  }

  /** @param {HTMLDialogElement | undefined} dialog The only one to be open. */
  #show(dialog) {
    for (const other of document.querySelectorAll("dialog")) other.close();
    find(document, "[data-command=back]", HTMLElement).hidden = !this.#match;
    dialog?.showModal();
    write(document, "#pause", dialog ? "Menu" : "Pause");
  }

  /** @param {() => void} start */
  #attempt(start) {
    try {
      start();
    } catch (error) {
      this.#complain(messageOf(error));
    }
  }

  /** @param {string} message */
  #complain(message) {
    this.#match?.pause();
    this.#show(this.#menu.dialog);
    this.#menu.complain(message);
  }

  /**
   * @param {Terms} terms
   * @param {Moment} [unfinished] Where this very game was left.
   */
  #begin(terms, unfinished) {
    const from = unfinished ?? terms.from;
    const [game, seat] = [openGame(this.#tumi, { ...terms, from }), from?.seat ?? 0];
    const match = new Match({
      tumi: this.#tumi, terms, game, seat,
      rates: this.#controls.rates,
      prompt: from && `${unfinished ? "Your game is as you left it. " : ""}Press a key to start.`,
      onEnd: (result) => this.#conclude(game, seat, result),
      onError: (error) => this.#complain(messageOf(error)),
    });
    if (!unfinished) this.#abandon();
    this.#decorating.abort();
    [this.#match, this.#record] = [match, ""];
    match.wantsHints = this.#hint.ariaPressed === "true";
    history.replaceState(null, "", location.pathname);
    const roots = match.views.map((view) => view.root);
    find(document, "#seats", Element).replaceChildren(...(seat === 0 ? roots : roots.reverse()));
    write(document, "[data-command=rematch]", terms.from ? "Try again" : "Rematch");
    this.#tellRules(game, seat);
    this.#menu.complain("");
    this.#show(undefined);
    match.run();
  }

  /** Puts a game that another replaces among the recent ones. */
  #abandon() {
    this.#leave();
    const { record, seat = 0 } = left() ?? {};
    leave(null);
    this.#match?.close();
    if (record) this.#keep(record, seat).catch(() => {});
  }

  /**
   * @param {string} record
   * @param {number} seat
   */
  async #keep(record, seat) {
    const read = this.#tumi.readRecord(record);
    if (read.turns.some((turn) => turn.seat === seat)) await keepGame(record, gameName(read), seat);
  }

  /**
   * Shows the rules and the seed, and offers the actions that the rules have.
   * @param {Game} game
   * @param {number} seat
   */
  #tellRules(game, seat) {
    const { spec, keys } = this.#tumi.rules(game.position(seat).rules ?? "", game.game);
    const { title } = this.#tumi.readRecord(recordSoFar(game, seat));
    // A title leaves out only rules that are a game's usual ones.
    const [preset] = spec.split(",");
    for (const place of ["#terms", "#paused .note", "#over .note"]) write(document, place, title.includes(preset) ? title : `${title}, rules ${preset}`);
    const hasHalf = keys.some(({ name, value }) => name === "half-turn" && value !== "none");
    const all = /** @type {Action[]} */ (Object.keys(GAME_KEYS[game.game] ?? {}));
    const actions = all.filter((action) => (action === "hold" ? game.stage.hasHold : action !== "half" || hasHalf));
    for (const button of document.querySelectorAll("[data-action]")) {
      button.toggleAttribute("hidden", !actions.some((action) => action === button.getAttribute("data-action")));
    }
    this.#controls.offer([...actions, "hint", "pause"]);
  }

  /**
   * @param {Game} game
   * @param {number} seat
   * @param {Result} result
   */
  #conclude(game, seat, result) {
    const record = (this.#record = game.record() ?? "");
    leave(null);
    write(this.#over, ".error", "");
    this.#keep(record, seat).catch((error) => write(this.#over, ".error", `The browser cannot keep the game, so download it: ${messageOf(error)}`));
    tellResult(this.#tumi.film(record), result, seat);
    setTimeout(() => this.#record === record && !this.#menu.dialog.open && this.#show(this.#over), RESULT_DELAY_MS);
  }
}

await startPage((tumi) => new PlayPage(tumi).open());
