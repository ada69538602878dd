const RETRY_MS = 1000;

/** The socket to the playground. It reconnects by itself. */
export class Connection {
  #socket;
  #waiting = new Map();
  #nextRef = 1;

  constructor(onState, onOnline) {
    this.onState = onState;
    this.onOnline = onOnline;
    this.#open();
  }

  send(action) {
    const open = this.#socket.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify(action));
    return open;
  }

  /** Resolve to the bot's answer, or to null if none comes. */
  ask(action) {
    const ref = this.#nextRef++;
    if (!this.send({ ...action, ref })) return Promise.resolve(null);
    return new Promise((resolve) => this.#waiting.set(ref, resolve));
  }

  #open() {
    this.#socket = new WebSocket(`ws://${location.host}/socket`);
    this.#socket.onopen = () => this.onOnline(true);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => {
      for (const resolve of this.#waiting.values()) resolve(null);
      this.#waiting.clear();
      this.onOnline(false);
      setTimeout(() => this.#open(), RETRY_MS);
    };
  }

  #receive(event) {
    if (event.type === "state") {
      this.onState(event);
    } else if (event.type === "answer") {
      this.#waiting.get(event.ref)?.(event.answer);
      this.#waiting.delete(event.ref);
    } else {
      console.warn(event.reason);
    }
  }
}
