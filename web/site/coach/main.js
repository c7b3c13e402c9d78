// The Coach page: which game and whose moves it reviews. Its address holds both.

import { find, write } from "../../draw/dom.js";
import { address, download, messageOf, startPage } from "../common.js";
import { keepGame, keptGame, packGame, recentGames, unpackGame } from "../games.js";
import { PERSON, gameName } from "../words.js";
import { showLesson } from "./lesson.js";
import { Review } from "./review.js";
/** @import { Tumi } from "../../package/index.js" */
/** @import { Film } from "../../package/types.js" */
/** @import { KeptGame } from "../games.js" */
/** @import { Lesson } from "./lesson.js" */

class CoachPage {
  #tumi;
  #review;
  /** @type {{ text: string, packed: string, film: Film } | undefined} */
  #game;
  /** @type {KeptGame[]} As the list has them. */
  #recent = [];
  #games = find(document, "#games", HTMLSelectElement);
  #whose = find(document, "#whose", HTMLSelectElement);

  /** @param {Tumi} tumi */
  constructor(tumi) {
    this.#tumi = tumi;
    this.#review = new Review(tumi, (lesson, isPicked) => this.#teach(lesson, isPicked));
    const input = find(document, "#file", HTMLInputElement);
    input.addEventListener("change", () => this.#read(input.files?.[0]));
    // Otherwise the same file, mended or saved anew, could not be chosen again.
    input.addEventListener("click", () => (input.value = ""));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#read(event.dataTransfer?.files[0]);
    });
    this.#games.addEventListener("change", () => this.#attempt("This game", () => this.#open(this.#recent[this.#games.selectedIndex].record)));
    this.#whose.addEventListener("change", () => this.#game && this.#open(this.#game.text, this.#whose.selectedIndex));
    find(document, "#download", Element).addEventListener("click", () => this.#game && download(this.#game.text));
    addEventListener("hashchange", () => this.followAddress());
  }

  /** Opens the game of the address, or without an address the one that was seen last. */
  async followAddress() {
    this.#game = undefined;
    this.#review.stop();
    document.body.classList.remove("has-record");
    const [latest] = await this.#listGames();
    const { game, seat, move } = address();
    if (location.hash) {
      await this.#attempt("The address", async () => this.#open(await unpackGame(game), seat ? Number(seat) - 1 : undefined, Number(move)));
    } else if (latest) await this.#attempt("The latest game", () => this.#open(latest.record));
  }

  /**
   * @param {string} source
   * @param {() => Promise<void>} open
   */
  async #attempt(source, open) {
    try {
      await open();
    } catch (error) {
      write(document, ".error", `${source} cannot be opened: ${messageOf(error)}`);
      find(document, ".error", Element).scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {File | undefined} file */
  async #read(file) {
    if (!file) return;
    await this.#attempt(file.name, async () => {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]];
      await this.#open(new TextDecoder(encoding).decode(bytes));
    });
  }

  /**
   * @param {string} text
   * @param {number} [wantedSeat] By default the one that was reviewed last, or else a person's.
   * @param {number} [move]
   */
  async #open(text, wantedSeat, move) {
    const record = this.#tumi.readRecord(text);
    const { title, players, result } = record;
    const seat = wantedSeat ?? (await keptGame(text))?.seat ?? Math.max(0, players.indexOf(PERSON));
    if (players[seat] === undefined) throw new Error(`its seat must be from 1 to ${players.length}`);
    const packed = await packGame(text);
    // Where storage is refused, the address still has the game.
    await keepGame(text, gameName(record), seat).catch(() => {});
    this.#game = { text, packed, film: this.#tumi.film(text) };
    write(document, ".error", "");
    write(document, "#about", `${title}. ${result.winner === null ? "" : `${result.winner + 1}P won.`}`);
    find(document, "#replay", HTMLAnchorElement).hash = `game=${packed}`;
    this.#whose.replaceChildren(...players.map((name, at) => new Option(`${at + 1}P ${name}`, `${at}`, false, at === seat)));
    this.#writeAddress(move);
    document.body.classList.add("has-record");
    this.#review.run(record, seat, move);
    await this.#listGames();
  }

  /** @returns {Promise<KeptGame[]>} The one that was seen last comes first. */
  async #listGames() {
    const games = await recentGames();
    this.#recent = [...games].sort((one, other) => other.keptAt - one.keptAt);
    /** @type {(time: number) => string} */
    const dated = (time) => (time ? `${new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "short" })}: ` : "");
    this.#games.replaceChildren(...this.#recent.map(({ about, keptAt }) => new Option(dated(keptAt) + about)));
    this.#games.selectedIndex = this.#recent.findIndex(({ record }) => record === this.#game?.text);
    find(document, "#recent", HTMLElement).hidden = games.length === 0;
    return games;
  }

  /** @param {number} [move] */
  #writeAddress(move) {
    history.replaceState(null, "", `#seat=${this.#whose.selectedIndex + 1}${move ? `&move=${move}` : ""}&game=${this.#game?.packed}`);
  }

  /**
   * @param {Lesson | undefined} lesson
   * @param {boolean} isPicked
   */
  #teach(lesson, isPicked) {
    find(document, "#lesson", HTMLElement).hidden = !lesson;
    if (!lesson || !this.#game) return;
    if (isPicked) this.#writeAddress(lesson.number);
    showLesson(this.#tumi, this.#game, lesson);
  }
}

await startPage((tumi) => new CoachPage(tumi).followAddress());
