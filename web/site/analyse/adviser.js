// The ranked moves of a position, and the line that follows each.

import { describe, find, write } from "../../draw/dom.js";
import { RankingView } from "../../draw/ranking.js";
import { isAbort, messageOf } from "../common.js";
import { lossName, lossOf, winChance } from "../words.js";
/** @import { Ai, Tumi } from "../../package/index.js" */
/** @import { Candidate, Judgement, Move, Position, Rehearsal } from "../../package/types.js" */

/** The most moves that an AI whose plan names none plays on after a candidate. */
const LINE = 7;

/**
 * The work on one position.
 * @typedef {object} Study
 * @property {Ai} ai
 * @property {Position} position
 * @property {Candidate[]} candidates
 * @property {Promise<Judgement>[]} judgements By rank, as far as they have been asked for.
 * @property {AbortSignal} signal
 */

/**
 * How good a move is, as a chance of winning or a loss against the best move.
 * @param {Judgement} judgement
 * @param {number} worstCost Stands for 100% with an AI whose scores have no unit.
 * @returns {string}
 */
function rating({ best, played, cost, loses }, worstCost) {
  const [chance, loss] = [winChance(played.plan), lossOf(best.plan, played.plan)];
  const isBest = played.placement === best.placement;
  if (loses) return "loses";
  if (!isBest && (cost === 0 || loss === 0)) return "as good";
  if (chance !== undefined) return `wins ${Math.round(chance)}%`;
  return isBest ? "best" : loss === undefined ? `${lossName(Math.max(0.1, (100 * cost) / worstCost))}%` : lossName(loss);
}

export class Adviser {
  #tumi;
  #onLine;
  #root = find(document, "#ranking", HTMLElement);
  #plan = find(this.#root, ".plan", HTMLElement);
  #advance = find(this.#root, "#advance", HTMLButtonElement);
  #ranking = new RankingView(find(this.#root, ".candidates", HTMLElement), (rank) => {
    if (this.#study) this.#follow(this.#study, rank).catch((error) => this.#fail(error));
  });
  #working = new AbortController();
  /** @type {Study | undefined} */
  #study;
  /** @type {Ai | undefined} */
  #ai;
  #picked = 0;
  /** @type {Position | null} The position after the picked move, if it is known. */
  #after = null;

  /**
   * @param {Tumi} tumi
   * @param {(line: Rehearsal, first: Move) => void} onLine
   * @param {(after: Position) => void} onAdvance
   */
  constructor(tumi, onLine, onAdvance) {
    this.#tumi = tumi;
    this.#onLine = onLine;
    this.#advance.addEventListener("click", () => this.#after && onAdvance(this.#after));
  }

  /** Drops the work in hand, since the position has changed. */
  wait() {
    this.#working.abort();
    this.#study = undefined;
    this.#advance.disabled = true;
    this.#root.ariaBusy = "true";
  }

  /**
   * Shows no moves, and says why.
   * @param {string} reason
   */
  refuse(reason) {
    this.wait();
    this.#ranking.draw([]);
    describe(this.#plan, []);
    write(this.#root, ".error", reason);
    this.#root.ariaBusy = "false";
  }

  /**
   * @param {Position} position
   * @param {string} spec
   */
  async ask(position, spec) {
    this.wait();
    const { signal } = (this.#working = new AbortController());
    try {
      if (this.#ai?.spec !== spec) {
        this.#ai?.close();
        this.#ai = this.#tumi.open(spec);
      }
      const ai = this.#ai;
      const { candidates } = await ai.decideAsync(position, { signal });
      if (candidates.length === 0) return this.refuse("There is no legal move.");
      const study = (this.#study = { ai, position, candidates, judgements: [], signal });
      write(this.#root, ".error", "");
      this.#ranking.draw(candidates.map(({ placement }) => ({ label: placement, verdict: "…" })));
      await this.#follow(study, 0);
      await this.#rate(study);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    if (!isAbort(error)) this.refuse(messageOf(error));
  }

  /**
   * @param {Study} study
   * @param {number} rank
   * @returns {Promise<Judgement>}
   */
  #judge({ ai, position, candidates, judgements, signal }, rank) {
    return (judgements[rank] ??= ai.judgeAsync(position, candidates[rank].placement, { signal }));
  }

  /**
   * Rates the moves one by one, since a search gives up on most before their scores can be compared.
   * @param {Study} study
   */
  async #rate(study) {
    const done = [];
    for (const rank of study.candidates.keys()) {
      done.push(await this.#judge(study, rank));
      study.signal.throwIfAborted();
      const worstCost = Math.max(...done.map(({ cost, loses }) => (loses ? 0 : cost)));
      done.forEach((judgement, at) => this.#ranking.tell(at, rating(judgement, worstCost)));
    }
  }

  /**
   * Shows a move with its plan, and hands on the line of that plan.
   * @param {Study} study
   * @param {number} rank
   */
  async #follow(study, rank) {
    const { ai, position, candidates, signal } = study;
    const candidate = candidates[(this.#picked = rank)];
    const first = this.#tumi.play(position, [candidate.placement]);
    this.#root.ariaBusy = "true";
    this.#ranking.mark(rank);
    this.#onLine(first, candidate);
    this.#after = first.after;
    this.#advance.disabled = !first.after;
    const { played, line } = await this.#judge(study, rank);
    const planned = played.plan?.moves?.length ?? 0;
    const rest = !planned && first.after ? (await ai.decideAsync(first.after, { line: LINE, signal })).line : [];
    if (signal.aborted || rank !== this.#picked) return;
    /** @type {[string, string][]} */
    const caveat = line.length < planned ? [["Steps", "They end where garbage or nuisance comes by chance."]] : [];
    describe(this.#plan, [...played.words.slice(0, 1), ...caveat, ...played.words.slice(1)]);
    this.#onLine(this.#tumi.play(position, [...line, ...rest], { trigger: true }), candidate);
    this.#root.ariaBusy = "false";
  }
}
