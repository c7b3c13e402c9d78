// Requests that are answered in a worker, one at a time.

import { TumiError } from "./engine.js";

/**
 * @typedef {object} Job
 * @property {[operation: string, request: string]} message
 * @property {(answer: any) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/**
 * A worker of either the web or Node.js.
 * @typedef {object} Thread
 * @property {(message: unknown) => void} postMessage
 * @property {() => unknown} terminate
 * @property {() => void} [ref] Keeps Node.js running.
 * @property {() => void} [unref]
 */

export class Background {
  #module;
  #startWorker;
  /** @type {Thread | undefined} */
  #thread;
  /** @type {Job[]} The first is running. */
  #jobs = [];

  /**
   * @param {WebAssembly.Module} module
   * @param {(() => Worker) | undefined} startWorker
   */
  constructor(module, startWorker) {
    this.#module = module;
    this.#startWorker = startWorker;
  }

  /**
   * @param {string} operation
   * @param {string} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<any>}
   */
  async send(operation, request, signal) {
    signal?.throwIfAborted();
    let abort = () => {};
    const answer = new Promise((resolve, reject) => {
      /** @type {Job} */
      const job = { message: [operation, request], resolve, reject };
      abort = () => this.#fail(job, signal?.reason);
      signal?.addEventListener("abort", abort);
      if (this.#jobs.push(job) === 1) this.#runNext();
    });
    return answer.finally(() => signal?.removeEventListener("abort", abort));
  }

  /** Ends the worker and refuses what waits. A later call starts another. */
  close() {
    this.#endThread();
    for (const job of this.#jobs.splice(0)) job.reject(new DOMException("the AI was closed", "AbortError"));
  }

  /**
   * @param {Job} job
   * @param {unknown} reason
   */
  #fail(job, reason) {
    const index = this.#jobs.indexOf(job);
    if (index < 0) return;
    this.#jobs.splice(index, 1);
    job.reject(reason);
    if (index > 0) return;
    // Without shared memory, which a plain file server cannot allow, only this ends a search.
    this.#endThread();
    this.#runNext();
  }

  #endThread() {
    this.#thread?.terminate();
    this.#thread = undefined;
  }

  #runNext() {
    const [job] = this.#jobs;
    if (!job) return this.#thread?.unref?.();
    try {
      this.#thread ??= this.#startThread();
      this.#thread.ref?.();
      this.#thread.postMessage(job.message);
    } catch (error) {
      this.#fail(job, error);
    }
  }

  /** @returns {Thread} */
  #startThread() {
    /** @type {(reply: { answer?: unknown, error?: string }) => void} */
    const receive = ({ answer, error }) => {
      if (this.#thread !== thread) return;
      const job = this.#jobs.shift();
      if (error === undefined) job?.resolve(answer);
      else job?.reject(new TumiError(error));
      this.#runNext();
    };
    /** @type {(error: { message?: string }) => void} */
    const crash = ({ message = "its script cannot be loaded" }) => {
      if (this.#thread !== thread) return;
      this.#endThread();
      if (this.#jobs[0]) this.#fail(this.#jobs[0], new TumiError(`the worker failed: ${message}`));
    };
    const thread = this.#listenTo(receive, crash);
    thread.postMessage(this.#module);
    return thread;
  }

  /**
   * @param {(reply: any) => void} receive
   * @param {(error: { message?: string }) => void} crash
   * @returns {Thread}
   */
  #listenTo(receive, crash) {
    const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
    if (threads && !globalThis.Worker) {
      // A bundler for the web should not follow this address. The host's flags may not suit a file.
      const { url } = import.meta;
      const worker = new threads.Worker(new URL("./worker.js", url), { execArgv: [] });
      return worker.on("message", receive).on("error", crash);
    }
    const worker = this.#startWorker?.() ?? new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", (event) => receive(event.data));
    worker.addEventListener("error", crash);
    return worker;
  }
}
