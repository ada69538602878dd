/** Steps that run one after another. */

/**
 * A step returns how long to pause after it, or finds out which steps must come next.
 * @typedef {() => number | void | Promise<Step[]>} Step
 */

export class Timeline {
  /** @type {Step[]} */
  #steps = [];

  get length() {
    return this.#steps.length;
  }

  /** @param {Step[]} steps */
  add(...steps) {
    const idle = this.#steps.length === 0;
    this.#steps.push(...steps);
    if (idle) void this.#run(this.#steps);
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
        if (result instanceof Promise) steps.splice(1, 0, ...(await result));
        else if (result) await new Promise((resolve) => setTimeout(resolve, result));
      } catch (error) {
        void Promise.reject(error); // It is reported, and the other steps go on.
      }
      steps.shift();
    }
  }
}
