/** The table of a group's match, for a member who looks on. */

/** @import {WatchedView} from "../shell/answers" */
import { Board, root } from "./board.js";
import { Feed } from "./feed.js";

/** About two tricks. */
const MOST_STEPS_BEHIND = 16;

/** @extends {Board<WatchedView, Feed<WatchedView>>} */
export class WatchedTable extends Board {
  /** @param {string} id */
  constructor(id) {
    super((listener) => new Feed({ match: id, watching: true }, listener));
  }

  /**
   * Nobody waits for a watcher, so the felt skips whatever quick players have left behind.
   * @protected
   * @override
   * @param {WatchedView} view
   * @param {WatchedView} before
   */
  play(view, before) {
    if (this.timeline.length > MOST_STEPS_BEHIND && !root.classList.contains("ending")) {
      this.timeline.clear();
      this.settle(before);
    }
    super.play(view, before);
  }
}
