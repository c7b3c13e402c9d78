// One move beside the better one, and why that is better.

import { describe, find, html, write } from "../../draw/dom.js";
import { SeatView } from "../../draw/seat.js";
import { addressOf, draftOf } from "../analyse/draft.js";
import { moveName, planName, winChance } from "../words.js";
/** @import { Tumi } from "../../package/index.js" */
/** @import { Film, GameRecord, Judgement, Rehearsal } from "../../package/types.js" */

/** @typedef {GameRecord["turns"][number] & Judgement} Lesson */

/** A tall board is cut off this far above all that matters, but no lower than this. */
const [HEADROOM, FEWEST_ROWS] = [2, 13];

/**
 * The position of a lesson, with the colours that its pieces had in the game.
 * @param {Tumi} tumi
 * @param {Film} film
 * @param {Lesson} lesson
 * @returns {Rehearsal}
 */
function sceneOf(tumi, film, { number, seat, position, played, best, reasons }) {
  const still = tumi.play(position);
  const seen = film.shots.find((shot) => shot.number === number && shot.seat === seat)?.cells ?? "";
  const cells = still.shots[0].cells.replace(/#/g, (cell, place) => seen[place] ?? cell);
  const highest = Math.max(cells.length - 1, ...[played, best, ...reasons.flatMap((it) => [it.played, it.best])].flatMap((it) => it.places));
  const rows = Math.min(still.stage.rows, Math.max(FEWEST_ROWS, 1 + Math.floor(highest / still.stage.columns) + HEADROOM));
  return { ...still, stage: { ...still.stage, rows }, shots: [{ ...still.shots[0], cells }] };
}

/**
 * @param {Tumi} tumi
 * @param {{ film: Film, packed: string }} game
 * @param {Lesson} lesson
 */
export function showLesson(tumi, { film, packed }, lesson) {
  const { number, position, reasons } = lesson;
  const root = find(document, "#lesson", HTMLElement);
  const scene = sceneOf(tumi, film, lesson);
  const boards = /** @type {const} */ (["played", "best"]).map((side) => {
    const [choice, isBest] = [lesson[side], side === "best"];
    const view = new SeatView(scene, isBest ? 0 : 1, isBest ? "Better" : "Played");
    view.draw(scene.shots[0], 1);
    view.drawIncoming(scene.shots[0].incoming[0]);
    view.field.preview(choice.piece, choice.places);
    // The piece has its own frame.
    view.field.mark(reasons.flatMap((reason) => reason[side].places).filter((place) => !choice.places.includes(place)), isBest ? "merit" : "flaw");
    const [head, why] = [find(root, `#${side}-head`, Element), find(root, `#${side}-why`, Element)];
    write(head, ".move", moveName(scene, choice));
    find(why, "ul", Element).replaceChildren(...reasons.map((reason) => html("li", reason[side].text)));
    const chance = winChance(choice.plan);
    /** @type {[string, string][]} */
    const rows = chance === undefined ? [] : [["Wins", `${Math.round(chance)}%`]];
    // The played move's plan would be the AI's and not the player's, and often the same sentence.
    if (isBest && choice.plan?.text) rows.push(["Plan", planName(choice.plan)]);
    describe(find(why, ".plan", Element), rows);
    return view.root;
  });
  find(root, "#boards", Element).replaceChildren(...boards);
  write(root, "h2", `Move ${number}`);
  const links = {
    resume: `index.html#resume=${number}&game=${packed}`,
    analyse: `analyse.html${addressOf(draftOf(position.text, ""))}`,
    watch: `replay.html#move=${number}&game=${packed}`,
  };
  for (const [id, href] of Object.entries(links)) find(root, `#${id}`, HTMLAnchorElement).href = href;
  find(root, "#resume", HTMLElement).hidden = position.game === "tetrix";
  root.hidden = false;
}
