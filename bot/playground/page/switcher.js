import { button, changed, element } from "./dom.js";

/** A phone's chats as tabs, each with the count of what has come since it was last open. */
export class Switcher {
  #read = new Map();

  constructor(node, phone) {
    this.node = node;
    this.phone = phone;
  }

  draw(chats, open) {
    if (changed(this.node, chats.map(({ id, title }) => [id, title]))) {
      this.node.replaceChildren(...chats.map((chat) => this.#tab(chat)));
    }
    this.#read.set(open.id, open.messages.at(-1)?.id ?? 0);
    chats.forEach((chat, index) => {
      const read = this.#read.get(chat.id) ?? 0;
      const unread = chat.messages.filter(({ id, sender }) => id > read && sender.id !== this.phone.id);
      const tab = this.node.children[index];
      tab.setAttribute("aria-selected", String(chat === open));
      tab.querySelector(".unread").textContent = unread.length || "";
    });
  }

  #tab({ id, kind, title }) {
    const tab = button("", "", () => this.phone.open(id));
    tab.setAttribute("role", "tab");
    tab.dataset.chat = kind;
    tab.append(element("span", kind === "bot" ? "bot-name" : "", title), element("span", "unread"));
    return tab;
  }
}
