import { button, changed, element } from "./dom.js";
import { readLink } from "./links.js";
import { MessageView } from "./message.js";
import { Overlays } from "./overlays.js";

const WORDS = {
  en: { message: "Message", copied: "Copied", elsewhere: "This link works only in Telegram" },
  it: { message: "Messaggio", copied: "Copiato", elsewhere: "Questo link funziona solo in Telegram" },
};

/** One person's phone, open on the chat with the bot. */
export class PhoneView {
  #messages = new Map();

  /** `desk` is what the phones have in common: the bot, the connection and each other. */
  constructor({ id, name }, desk) {
    this.id = id;
    this.name = name;
    this.desk = desk;
    this.node = document.querySelector("#phone").content.firstElementChild.cloneNode(true);
    this.node.dataset.name = name;
    this.node.setAttribute("aria-label", `${name}'s phone`);
    this.#part("h2").textContent = name;
    this.#part(".bot-name").textContent = desk.bot.name;
    this.overlays = new Overlays(this.#part(".overlays"));
    this.#listen();
  }

  draw({ language, description, commands, messages }) {
    this.words = WORDS[language] ?? WORDS.en;
    this.#part(".composer").placeholder = this.words.message;
    this.#part(".messages").lang = language ?? "";
    for (const choice of this.#part(".languages").children) {
      choice.setAttribute("aria-pressed", String(choice.dataset.language === language));
    }
    this.#part(".welcome").hidden = messages.length > 0;
    this.#part(".description").textContent = description;
    this.#drawMenu(commands);
    this.#drawMessages(messages);
  }

  send(text) {
    this.#showMenu(false);
    this.#part(".chat").scrollTop = 0; // The chat is laid out in reverse: 0 is its bottom.
    return this.desk.connection.send({ action: "send", phone: this.id, text });
  }

  follow(url) {
    const link = readLink(url, this.desk.bot.username);
    if (link.kind === "start") this.send(link.command);
    else if (link.kind === "share") this.desk.share(this, link);
    else if (link.kind === "web") window.open(link.url, "_blank", "noopener");
    else this.overlays.toast(this.words.elsewhere);
  }

  receive(sender, { url, text }) {
    this.overlays.banner(`${sender.name} sent you a link`, text, url, () => this.follow(url));
  }

  async press(messageId, { data, url, copy_text: copyText }) {
    if (url) return this.follow(url);
    if (copyText) return this.#copy(copyText);
    this.overlays.dismiss("toast");
    const answer = await this.desk.connection.press(this.id, messageId, data);
    if (answer?.url) this.follow(answer.url);
    if (answer?.text) this.overlays[answer.alert ? "alert" : "toast"](answer.text);
  }

  async #copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.overlays.toast(this.words.copied);
    } catch {
      this.overlays.alert(text); // The browser refused; the text can still be copied by hand.
    }
  }

  #part(selector) {
    return this.node.querySelector(selector);
  }

  #listen() {
    const composer = this.#part(".composer");
    this.#part(".compose").addEventListener("submit", (event) => {
      event.preventDefault();
      const text = composer.value.trim();
      const link = readLink(text, this.desk.bot.username);
      if (text && this.send(link.kind === "start" ? link.command : text)) composer.value = "";
    });
    composer.addEventListener("paste", (event) => {
      const link = readLink(event.clipboardData.getData("text").trim(), this.desk.bot.username);
      if (link.kind === "start" && !composer.value && this.send(link.command)) event.preventDefault();
    });
    this.#part(".start").addEventListener("click", () => this.send("/start"));
    this.#part(".menu-button").addEventListener("click", () => {
      this.#showMenu(this.#part(".menu").hidden);
    });
    this.#part(".chat").addEventListener("click", () => this.#showMenu(false));
    this.node.addEventListener("keydown", (event) => event.key === "Escape" && this.#showMenu(false));
    for (const choice of this.#part(".languages").children) {
      const action = { action: "language", phone: this.id, language: choice.dataset.language };
      choice.addEventListener("click", () => this.desk.connection.send(action));
    }
  }

  #showMenu(open) {
    this.#part(".menu").hidden = !open;
    this.#part(".menu-button").setAttribute("aria-expanded", String(open));
  }

  #drawMenu(commands) {
    const menu = this.#part(".menu");
    if (!changed(menu, commands)) return;
    this.#part(".menu-button").hidden = commands.length === 0;
    menu.replaceChildren(
      ...commands.map(({ command, description }) => {
        const item = button("", "", () => this.send(`/${command}`));
        item.append(element("span", "", description), element("small", "", `/${command}`));
        return item;
      }),
    );
  }

  #drawMessages(messages) {
    const ids = new Set(messages.map(({ id }) => id));
    for (const [id, view] of this.#messages) {
      if (ids.has(id)) continue;
      view.node.remove();
      this.#messages.delete(id);
    }
    for (const message of messages) {
      if (!this.#messages.has(message.id)) {
        const view = new MessageView(message, this);
        this.#messages.set(message.id, view);
        this.#part(".messages").append(view.node);
      }
      this.#messages.get(message.id).draw(message);
    }
  }
}
