/** Steps that run one after another. */

/** @typedef {() => number | void | Promise<number | void>} Step Returns how long to pause after it. */

export class Timeline {
  /** @type {Step[]} */
  #steps = [];

  /** @param {Step[]} steps */
  add(...steps) {
    const idle = this.#steps.length === 0;
    this.#steps.push(...steps);
    if (idle) void this.#run(this.#steps);
  }

  /**
   * For a step that finds out what must follow it.
   * @param {Step[]} steps
   */
  addNext(...steps) {
    this.#steps.splice(1, 0, ...steps);
  }

  /** Drop whatever has not begun, and do not wait for what has. */
  clear() {
    this.#steps = [];
  }

  /** @param {Step[]} steps */
  async #run(steps) {
    while (steps === this.#steps && steps[0]) {
      try {
        const result = steps[0]();
        const pause = result instanceof Promise ? await result : result;
        if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
      } catch (error) {
        reportError(error);
      }
      steps.shift();
    }
  }
}
