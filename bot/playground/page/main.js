import { Connection } from "./connection.js";
import { button, changed } from "./dom.js";
import { drawDay, drawProcess, setUpGuide } from "./guide.js";
import { PhoneView } from "./phone.js";

const main = document.querySelector("main");
const tabs = document.querySelector(".tabs");

/** The phones side by side, or in a narrow window one at a time behind tabs. */
class Desk {
  #phones = new Map();

  constructor() {
    this.connection = new Connection(
      (state) => this.#draw(state),
      (online) => this.#setOnline(online),
    );
    setUpGuide((action) => this.connection.send(action));
  }

  share(sender, link) {
    const others = [...this.#phones.values()].filter(({ view }) => view !== sender);
    for (const { view } of others) view.receive(sender, link);
    if (others.length) this.#select(others[0].view.id);
  }

  #setOnline(online) {
    document.querySelector(".offline").hidden = online;
    if (!online) return;
    // A restarted playground numbers its messages afresh.
    for (const { view } of this.#phones.values()) view.closeApp();
    this.#phones.clear();
    main.replaceChildren();
    tabs.replaceChildren();
  }

  #draw({ bot, daysSkipped, process, phones }) {
    drawDay(daysSkipped);
    drawProcess(process);
    this.bot = bot;
    for (const phone of phones) {
      const { view, tab } = this.#phones.get(phone.id) ?? this.#add(phone);
      view.draw(phone);
      const latest = [phone, ...phone.chats].map(({ messages }) => messages.at(-1));
      const news = changed(tab, latest) && latest.some(Boolean);
      if (news && !view.node.classList.contains("selected")) tab.classList.add("news");
    }
  }

  #add(phone) {
    const view = new PhoneView(phone, this);
    const tab = button("", phone.name, () => this.#select(phone.id));
    main.append(view.node);
    tabs.append(tab);
    this.#phones.set(phone.id, { view, tab });
    if (this.#phones.size === 1) this.#select(phone.id);
    return { view, tab };
  }

  #select(selected) {
    for (const [id, { view, tab }] of this.#phones) {
      view.node.classList.toggle("selected", id === selected);
      tab.setAttribute("aria-pressed", String(id === selected));
      if (id === selected) tab.classList.remove("news");
    }
  }
}

new Desk();
