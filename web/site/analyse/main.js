// The Analyse page: the position in its form, on its field and in the address.

import { copyAddress, find, write } from "../../draw/dom.js";
import { stillShot } from "../../draw/film.js";
import { SeatView } from "../../draw/seat.js";
import { aboutGame, address, blame, control, messageOf, offerPresets, startPage } from "../common.js";
import { AiPicker } from "../picker.js";
import { Adviser } from "./adviser.js";
import { USUAL_QUEUES, addressOf, cellsOf, draftAt, draftOf, edited, gridOf, partsOf } from "./draft.js";
import { Enemies } from "./enemies.js";
import { Painter, drawPalette } from "./painter.js";
import { pasted } from "./paste.js";
import { Stepper } from "./stepper.js";
import { Trail } from "./trail.js";
/** @import { Tumi } from "../../package/index.js" */
/** @import { GameName, Rehearsal } from "../../package/types.js" */
/** @import { Draft } from "./draft.js" */

/** The AI waits for a pause in typing or painting. */
const QUIET_MS = 150;

class AnalysePage {
  #tumi;
  #picker;
  #adviser;
  #stepper = new Stepper();
  #enemies = new Enemies((more, isDone) => this.#edit("more", more, isDone ? "" : undefined));
  #form = find(document, "#position", HTMLFormElement);
  #trail = new Trail((draft) => this.#arrive(draft));
  #draft;
  /** @type {Map<GameName, Draft>} What the page last had of each game. */
  #latest = new Map();
  /** What the paste box had when it was last read. */
  #pasted = "";
  /** @type {{ look: string, view: SeatView, painter: Painter } | undefined} */
  #board;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #quiet;

  /** @param {Tumi} tumi */
  constructor(tumi) {
    this.#tumi = tumi;
    this.#draft = this.#latestOf("puyo");
    this.#picker = new AiPicker(tumi, find(document, "#adviser", HTMLElement), "AI");
    this.#adviser = new Adviser(
      tumi,
      (line, first) => {
        if (this.#board) this.#stepper.show(this.#board.view, line.shots, first);
        this.#linkTo(line);
      },
      (after) => this.#replace(draftOf(after.text, this.#draft.ai)),
    );
    find(this.#form, "[name=game]", Element).append(...tumi.catalog.games.map(({ name }) => new Option(name)));
    this.#listen();
    this.#trail.arrive();
  }

  #listen() {
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("input", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      if (name === "game") this.#replace(this.#latestOf(/** @type {GameName} */ (value)));
      else if (name === "pasted" || name === "part") this.#paste(name);
      else if (name === "more" || name in this.#draft.boxes) this.#edit(name, value, name);
    });
    // The picker has drawn the new AI's options by now.
    find(document, "#adviser", Element).addEventListener("change", () => this.#edit("ai", this.#picker.spec, ""));
    find(document, "#clear", Element).addEventListener("click", () => {
      const { game, field, boxes, ai } = this.#draft;
      const empty = this.#emptyOf(game);
      if ("rules" in boxes) empty.boxes.rules = boxes.rules;
      this.#replace({ ...empty, field: gridOf(field, "", this.#board?.view.field.setting.stage.columns ?? 1), ai });
    });
    find(document, "#share", Element).addEventListener("click", async () => {
      if (!location.hash) history.replaceState(history.state, "", addressOf(this.#draft));
      write(document, "#copied", await copyAddress());
    });
  }

  /**
   * @param {GameName} game
   * @returns {Draft}
   */
  #emptyOf(game) {
    return draftOf(this.#tumi.parse({ game, queue: USUAL_QUEUES[game] }).text, "");
  }

  /**
   * @param {GameName} game
   * @returns {Draft}
   */
  #latestOf(game) {
    return this.#latest.get(game) ?? this.#emptyOf(game);
  }

  /** @param {Draft | undefined} draft That of the history's entry, if it has one. */
  #arrive(draft) {
    this.#forgetPaste();
    try {
      this.#show(draft ?? (location.hash ? draftAt(this.#tumi, address()) : this.#emptyOf("puyo")));
    } catch (error) {
      this.#show(this.#emptyOf("puyo"));
      clearTimeout(this.#quiet);
      this.#adviser.refuse(`The address cannot be read: ${messageOf(error)}`);
    }
  }

  #forgetPaste() {
    control(this.#form, "pasted").value = this.#pasted = "";
    find(document, "#part", HTMLElement).hidden = true;
  }

  /** @param {Draft} draft Another position than the one that was pasted. */
  #replace(draft) {
    this.#forgetPaste();
    this.#trail.add(draft);
    this.#show(draft);
  }

  /**
   * @param {string} part
   * @param {string} value
   * @param {string | undefined} cause As the trail takes it. Without one, the change is still under way.
   */
  #edit(part, value, cause) {
    const { draft, dropped } = edited(this.#draft, part, value);
    if (cause !== undefined) this.#trail.add(draft, cause);
    this.#show(draft);
    if (dropped.length > 0) write(document, "#notes", `Dropped, since it held for the old position only: ${dropped.join(", ")}.`);
  }

  /** @param {"pasted" | "part"} box The one that has changed. */
  #paste(box) {
    const [text, part] = [control(this.#form, "pasted").value.trim(), control(this.#form, "part").value];
    // Enter must not bring the pasted position back over what was done to it since.
    if (box === "pasted" ? text === this.#pasted : part === "") return;
    this.#pasted = text;
    if (!text) return this.#update();
    try {
      const number = box === "part" ? Number(part) : undefined;
      const { draft, notes } = pasted(this.#tumi, text, number, (game) => this.#latestOf(game), this.#draft.game);
      const [isPuyo, before] = [draft.game === "puyo", this.#latestOf(draft.game).boxes.rules];
      this.#trail.add(draft, box === "part" ? box : "");
      this.#show(draft);
      const rules = draft.boxes.rules || aboutGame(this.#tumi, draft.game).presets[0];
      write(document, "#notes", [...notes, ...(before && rules !== before ? [`The rules are now ${rules}.`] : [])].join(" "));
      if (box === "part") return;
      write(document, "#part span", isPuyo ? "After move" : "Page");
      control(this.#form, "part").value = isPuyo ? "0" : "1";
      find(document, "#part", HTMLElement).hidden = !notes.some((note) => /its moves|page 1/.test(note));
    } catch (error) {
      blame(this.#form, `This cannot be read: ${messageOf(error)}`, box);
    }
  }

  /** @param {Draft} draft */
  #show(draft) {
    const { game, boxes, more, ai } = (this.#draft = draft);
    this.#latest.set(game, draft);
    if (this.#board?.view.field.setting.game !== game || ai !== this.#picker.spec) this.#picker.draw(game, ai);
    for (const [name, value] of Object.entries({ game, more, ...boxes })) {
      const box = control(this.#form, name);
      // Even its own text would move the caret.
      if (box.value !== value) box.value = value;
    }
    for (const label of this.#form.querySelectorAll("[data-box]")) label.toggleAttribute("hidden", !(`${label.getAttribute("data-box")}` in boxes));
    find(this.#form, "[name=rules]", HTMLInputElement).placeholder = aboutGame(this.#tumi, game).presets[0] ?? "";
    offerPresets(this.#tumi, game);
    for (const note of ["#notes", "#copied"]) write(document, note, "");
    this.#update();
  }

  #update() {
    clearTimeout(this.#quiet);
    const parts = partsOf(this.#draft);
    try {
      const [position, still] = [this.#tumi.parse(parts), this.#tumi.play(parts)];
      this.#draw(still, draftOf(position.text, "").more);
      blame(this.#form, "");
      if (still.shots.length > 1) return this.#adviser.refuse("This field pops by itself. Step through its chain.");
      this.#adviser.wait();
      this.#quiet = setTimeout(() => this.#adviser.ask(position, this.#picker.spec), QUIET_MS);
    } catch (error) {
      this.#drawField();
      this.#refuse(messageOf(error));
    }
  }

  /** @param {string} message */
  #refuse(message) {
    this.#adviser.refuse(message);
    blame(this.#form, message, message.startsWith("line ") ? "more" : undefined);
  }

  /** Draws the field of a draft that is wrong, so that painting goes on. */
  #drawField() {
    const { game, field, more } = this.#draft;
    const shown = this.#board?.view.field.setting;
    const { stage } = shown?.game === game ? shown : this.#tumi.play({ game, field: game === "tetrix" ? field : undefined });
    this.#draw({ game, stage, shots: [stillShot(cellsOf(field))], link: null }, more);
  }

  /**
   * The field on the page is made anew only when its game or its size changes.
   * @param {Pick<Rehearsal, "game" | "stage" | "shots" | "link">} still
   * @param {string} more
   */
  #draw(still, more) {
    const look = JSON.stringify([still.game, still.stage]);
    if (this.#board?.look !== look) {
      if (this.#board?.view.field.setting.game !== still.game) drawPalette(still);
      const view = new SeatView(still, 0, "the position");
      const painter = new Painter(view.field, (cells, isDone) => {
        this.#edit("field", gridOf(this.#draft.field, cells, still.stage.columns), isDone ? "" : undefined);
      });
      this.#board = { look, view, painter };
      find(document, "#stage", Element).replaceChildren(view.root);
    }
    this.#board.painter.cells = still.shots[0].cells;
    this.#stepper.show(this.#board.view, still.shots);
    this.#enemies.draw(still, this.#draft.field, more);
    this.#linkTo(still);
  }

  /** @param {{ link: string | null }} line */
  #linkTo({ link }) {
    const textContent = link && `Open on ${new URL(link).hostname.replace("www.", "")}`;
    Object.assign(find(document, "#outside", Element), { href: link, hidden: !link, textContent });
  }
}

await startPage((tumi) => new AnalysePage(tumi));
