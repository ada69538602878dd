import { AppWindow } from "./app-window.js";
import { Composer } from "./composer.js";
import { changed } from "./dom.js";
import { withEmoji } from "./emoji.js";
import { readLink } from "./links.js";
import { MessageView } from "./message.js";
import { Overlays } from "./overlays.js";
import { Switcher } from "./switcher.js";
import { wordsFor } from "./words.js";

const BOT_CHAT = 0;

/** One person's phone. It shows one chat at a time, at first the one with the bot. */
export class PhoneView {
  #messages = new Map();
  #openId = BOT_CHAT;
  #state;
  #app;

  /** `desk` is what the phones have in common: the bot, the connection and each other. */
  constructor({ id, name }, desk) {
    this.id = id;
    this.name = name;
    this.desk = desk;
    this.node = document.querySelector("#phone").content.firstElementChild.cloneNode(true);
    this.node.dataset.name = name;
    this.node.setAttribute("aria-label", `${name}'s phone`);
    this.#part("h2").textContent = name;
    this.overlays = new Overlays(this.#part(".overlays"));
    this.switcher = new Switcher(this.#part(".switcher"), this);
    this.composer = new Composer(this);
    this.#listen();
  }

  draw(state) {
    this.#state = state;
    const { language, description, commands, keyboard, messages } = state;
    const own = { id: BOT_CHAT, kind: "bot", title: this.desk.bot.name, commands, keyboard, messages };
    const chats = [own, ...state.chats];
    this.chat = chats.find(({ id }) => id === this.#openId);
    if (!this.chat) return this.open(BOT_CHAT); // An upgraded group has another id.
    this.people = chats.filter(({ kind }) => kind === "person");
    this.words = wordsFor(language);
    this.node.dataset.open = this.chat.kind;
    this.#part(".messages").lang = language ?? "";
    for (const choice of this.#part(".languages").children) {
      choice.setAttribute("aria-pressed", String(choice.dataset.language === language));
    }
    this.switcher.draw(chats, this.chat);
    this.composer.draw(this.chat);
    this.#drawWelcome(description);
    this.#drawMessages(this.chat.messages);
  }

  open(chatId) {
    if (chatId === this.#openId) return;
    this.#openId = chatId;
    this.#drawMessages([]); // Message ids recur from chat to chat.
    this.draw(this.#state);
    this.composer.closeLists();
    this.composer.reply(null);
    this.composer.type("");
    this.#toBottom();
  }

  /** Do something in the open chat. */
  act(action) {
    this.#toBottom();
    return this.desk.connection.send({ ...action, phone: this.id, chat: this.chat.id });
  }

  ask(action) {
    return this.desk.connection.ask({ ...action, phone: this.id, chat: this.chat.id });
  }

  send(text) {
    return this.composer.send(text);
  }

  start(command) {
    this.closeApp();
    this.open(BOT_CHAT);
    this.send(command);
  }

  follow(url) {
    const link = readLink(url, this.desk.bot.username);
    if (link.kind === "start") this.start(link.command);
    else if (link.kind === "group") this.#startInGroup(link.payload);
    else if (link.kind === "share") this.desk.share(this, link);
    else if (link.kind === "web") window.open(link.url, "_blank", "noopener");
    else this.overlays.toast(this.words.elsewhere);
  }

  receive(sender, { url, text }) {
    this.overlays.banner(this.words.sentLink(sender.name), text, url, () => this.follow(url));
  }

  async press(message, { data, url, copy_text: copyText, inline_query: query, web_app: app }) {
    if (url) return this.follow(url);
    if (app) return this.#openApp(app);
    if (copyText) return this.#copy(copyText);
    if (query !== undefined) return this.#switchInline(query);
    this.overlays.dismiss("toast");
    const answer = await this.ask({ action: "press", message, data });
    if (answer?.url) this.follow(answer.url);
    if (answer?.text) this.overlays[answer.alert ? "alert" : "toast"](answer.text);
  }

  closeApp() {
    this.#app?.close();
  }

  async #openApp(url) {
    const initData = await this.ask({ action: "open_app" });
    if (!initData) return;
    this.closeApp();
    const launch = { url, initData, title: this.desk.bot.name };
    this.#app = new AppWindow(this.#part(".screen"), launch, this.words.appButtons);
  }

  #startInGroup(payload) {
    const group = this.#state.chats.find(({ kind }) => kind === "group");
    if (!group) return this.overlays.toast(this.words.elsewhere);
    this.open(group.id);
    this.send(`/start@${this.desk.bot.username} ${payload}`);
  }

  #switchInline(query) {
    const go = (chatId) => {
      this.open(chatId);
      this.composer.type(`@${this.desk.bot.username} ${query}`);
    };
    if (this.people.length === 1) go(this.people[0].id);
    // Later, or the tap that asks for the list would also close it.
    else setTimeout(() => this.composer.picker.choosePerson(this.words.pick, this.people, go));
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

  #toBottom() {
    this.#part(".chat").scrollTop = 0; // The chat is laid out in reverse: 0 is its bottom.
  }

  #listen() {
    this.#part(".start").addEventListener("click", () => this.send("/start"));
    this.#part(".suggestion").addEventListener("click", ({ target }) => {
      if (this.chat.kind === "group") this.send(target.textContent);
      else this.composer.type(`${target.textContent} `);
    });
    for (const choice of this.#part(".languages").children) {
      const action = { action: "language", phone: this.id, language: choice.dataset.language };
      choice.addEventListener("click", () => this.desk.connection.send(action));
    }
  }

  #drawWelcome(description) {
    const { kind, title, messages } = this.chat;
    this.#part(".welcome").hidden = messages.length > 0;
    const about = this.#part(".description");
    about.dataset.heading = kind === "bot" ? this.words.about : "";
    const text = kind === "bot" ? description : this.words[kind](title);
    if (changed(about, text)) about.replaceChildren(...(text ? withEmoji(text) : []));
    this.#part(".start").hidden = kind !== "bot";
    const suggestion = this.#part(".suggestion");
    suggestion.hidden = kind === "bot";
    const name = `@${this.desk.bot.username}`;
    suggestion.textContent = { group: `/challenge${name}`, person: name }[kind] ?? "";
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
