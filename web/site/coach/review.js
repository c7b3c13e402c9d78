// Going through one player's moves, and listing the costliest.

import { find, html, write } from "../../draw/dom.js";
import { RankingView } from "../../draw/ranking.js";
import { aboutGame, isAbort, messageOf } from "../common.js";
import { lossName, lossOf, winChance } from "../words.js";
/** @import { Tumi } from "../../package/index.js" */
/** @import { GameRecord } from "../../package/types.js" */
/** @import { Lesson } from "./lesson.js" */

const MOST_LESSONS = 8;
/** Chances of winning that differ by less teach nothing. */
const LEAST_POINTS = 2;
/** Without these limits, Firefox draws a meter in green. */
const ANY_COST_IS_BAD = { optimum: 0, low: 1e-9, high: 1e-9 };

/**
 * @param {Lesson} lesson
 * @returns {number} What the move lost: everything, if it lost the game. 0 if there is nothing to teach.
 */
function weightOf({ best, played, cost, loses }) {
  const [high, low] = [best, played].map(({ plan }) => Math.round(winChance(plan) ?? NaN));
  if (cost === 0) return 0;
  if (loses) return Infinity;
  return high - low < LEAST_POINTS ? 0 : (lossOf(best.plan, played.plan) ?? cost);
}

/**
 * @param {Lesson} lesson
 * @returns {string}
 */
function costName({ best, played, loses }) {
  const [high, low] = [best, played].map(({ plan }) => winChance(plan));
  const loss = lossOf(best.plan, played.plan);
  if (loses) return "";
  if (high !== undefined && low !== undefined) return `${Math.round(high)}% → ${Math.round(low)}%`;
  return loss === undefined ? "" : lossName(loss);
}

export class Review {
  #tumi;
  #onLesson;
  /** @type {Lesson[]} The costliest first. */
  #lessons = [];
  /** @type {number | undefined} The move that the viewer has picked. */
  #picked;
  #running = new AbortController();
  #progress = find(document, "progress", HTMLProgressElement);
  #ranking = new RankingView(find(document, ".candidates", HTMLElement), (rank) => {
    this.#picked = this.#lessons[rank].number;
    this.#showPicked();
  });

  /**
   * @param {Tumi} tumi
   * @param {(lesson: Lesson | undefined, isPicked: boolean) => void} onLesson
   */
  constructor(tumi, onLesson) {
    this.#tumi = tumi;
    this.#onLesson = onLesson;
  }

  stop() {
    this.#running.abort();
    this.#lessons = [];
    this.#drawLessons();
  }

  /**
   * @param {GameRecord} record
   * @param {number} seat
   * @param {number} [picked] The move to show once it has been judged.
   */
  async run({ game, turns }, seat, picked) {
    this.stop();
    this.#picked = picked;
    const { signal } = (this.#running = new AbortController());
    const own = turns.filter((turn) => turn.seat === seat);
    const coach = this.#tumi.open(aboutGame(this.#tumi, game).defaultAi);
    Object.assign(this.#progress, { max: own.length || 1, value: 0, hidden: false });
    write(document, "#status", `${coach.spec} is going through the moves.`);
    try {
      let worse = 0;
      // Games are mostly lost near their end.
      for (const turn of own.reverse()) {
        const lesson = { ...turn, ...(await coach.judgeAsync(turn.position, turn.placement, { signal })) };
        this.#progress.value += 1;
        if (weightOf(lesson) === 0) continue;
        worse += 1;
        this.#add(lesson);
      }
      write(document, "#status", `${coach.spec} has a better choice for ${worse} of the ${own.length} moves.`);
      this.#progress.hidden = true;
    } catch (error) {
      if (!isAbort(error)) write(document, "#status", `The review failed: ${messageOf(error)}`);
    } finally {
      coach.close();
    }
  }

  /** @param {Lesson} lesson */
  #add(lesson) {
    const ranked = [...this.#lessons, lesson].sort((one, other) => weightOf(other) - weightOf(one) || 0);
    this.#lessons = ranked.filter((it, rank) => rank < MOST_LESSONS || it.number === this.#picked);
    if (this.#lessons.includes(lesson)) this.#drawLessons();
  }

  #drawLessons() {
    // Beside a move that loses at once, every other would seem to cost nothing.
    const scale = this.#lessons.map(weightOf).find(Number.isFinite) ?? 1;
    const rows = this.#lessons.map((lesson) => {
      const meter = Object.assign(html("meter"), { ...ANY_COST_IS_BAD, value: Math.min(1, weightOf(lesson) / scale), ariaLabel: "Cost" });
      const verdict = document.createDocumentFragment();
      verdict.append(html("q", lesson.reasons[0].name), html("small", costName(lesson), meter));
      return { label: `Move ${lesson.number}`, verdict };
    });
    this.#ranking.draw(rows);
    this.#showPicked();
  }

  #showPicked() {
    const rank = this.#lessons.findIndex(({ number }) => number === this.#picked);
    this.#ranking.mark(Math.max(0, rank));
    this.#onLesson(this.#lessons[Math.max(0, rank)], rank >= 0);
  }
}
