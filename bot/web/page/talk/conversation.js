/** What the two players have said while this table was open. Only the page remembers it. */

/** @import {Match} from "../table/match.js" */
/** @import {View} from "../shell/answers" */
import { announce } from "../shell/notices.js";
import { nameOf } from "../felt/seats.js";

/** @typedef {{text: string, from: "mine" | "theirs" | "news", id?: string, read?: boolean}} Line */

const MOST_LINES = 200;

export class Conversation {
  /** @type {Line[]} */
  lines = [];
  /** What they have typed and not sent. */
  draft = "";
  /** @type {Line | null} The set phrase that the view still shows. */
  #remark = null;

  /** @param {Match} match */
  constructor(match) {
    this.match = match;
  }

  /** The oldest first. */
  get unread() {
    const waiting = this.match.view?.talk?.messages.map(({ id }) => id) ?? [];
    return this.lines.filter((line) => !line.read && (line === this.#remark || waiting.includes(line.id ?? "")));
  }

  /** @param {View} view */
  take({ talk, notes }) {
    const remark = notes.find(({ kind }) => kind === "remark")?.text;
    if (remark !== this.#remark?.text) this.#remark = remark ? this.add({ text: remark, from: "theirs" }) : null;
    const fresh = talk?.messages.filter(({ id }) => !this.lines.some((line) => line.id === id)) ?? [];
    for (const { id, text, news } of fresh) this.add({ id, text, from: news ? "news" : "theirs" });
    announce(fresh.map(({ text, news }) => (news ? text : `${nameOf("theirs")}: ${text}`)));
  }

  /** @param {Line} line */
  add(line) {
    this.lines = [...this.lines, line].slice(-MOST_LINES);
    return line;
  }

  /**
   * Until the bot hears of this, it keeps them, to send to the chat when the player leaves.
   * @param {Line[]} lines
   */
  noteRead(lines) {
    for (const line of lines) line.read = true;
    const last = lines.filter(({ id }) => id).pop()?.id;
    if (last) void this.match.noteRead(last);
  }
}
