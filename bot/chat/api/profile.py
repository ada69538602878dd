"""What Telegram shows of the bot before any message: its menus and its descriptions."""

import logging
from collections.abc import Awaitable, Callable

from telegram import (
    Bot,
    BotCommandScopeAllGroupChats,
    BotCommandScopeChat,
    MenuButtonDefault,
    MenuButtonWebApp,
    WebAppInfo,
)
from telegram.error import TelegramError

from bot.chat.api.errors import Remedy, remedy_for
from bot.chat.screens.actions import Command
from bot.chat.screens.command_menu import command_menu
from bot.chat.screens.words import words_for
from bot.model.languages import DEFAULT_LANGUAGE, LANGUAGES

_IN_GROUPS: tuple[Command, ...] = ("challenge", "standings", "tournament", "daily", "help")
# The entry without a language serves everybody who has none of their own.
_CODES = {language: None if language == DEFAULT_LANGUAGE else language for language in LANGUAGES}
# One label serves every language.
_MENU_BUTTON = "🃏 Pinnacolo"

log = logging.getLogger(__name__)


async def register_commands(bot: Bot) -> None:
    for language, code in _CODES.items():
        menu = command_menu(language)
        in_groups = [menu[command] for command in _IN_GROUPS]
        await bot.set_my_commands(in_groups, BotCommandScopeAllGroupChats(), language_code=code)
        await bot.set_my_commands(list(menu.values()), language_code=code)


async def set_chat_menu(bot: Bot, chat_id: int, language: str | None) -> None:
    scope = BotCommandScopeChat(chat_id)
    if language is None:
        await bot.delete_my_commands(scope)
    else:
        await bot.set_my_commands(list(command_menu(language).values()), scope)


async def set_menu_button(bot: Bot, app_url: str | None) -> None:
    """It opens the app, for as long as there is one. A Mini App that the host put there stays."""
    current = await bot.get_chat_menu_button()
    address = None
    if isinstance(current, MenuButtonWebApp):
        if current.text != _MENU_BUTTON:
            return
        address = current.web_app.url
    if address == app_url:
        return
    wanted = MenuButtonWebApp(_MENU_BUTTON, WebAppInfo(app_url)) if app_url else MenuButtonDefault()
    try:
        await bot.set_chat_menu_button(menu_button=wanted)
    except TelegramError as error:
        if remedy_for(error) is not Remedy.GIVE_UP:
            raise
        log.warning("The menu button does not open the app: %s", error)


async def describe(bot: Bot) -> None:
    """Fill in the screen before Start, and the line on the profile, where the host has not."""

    async def description(code: str | None) -> str:
        return (await bot.get_my_description(code)).description

    async def about(code: str | None) -> str:
        return (await bot.get_my_short_description(code)).short_description

    try:
        await _fill_in("description", description, bot.set_my_description)
        await _fill_in("short-description", about, bot.set_my_short_description)
    except TelegramError as error:
        if remedy_for(error) is not Remedy.GIVE_UP:
            raise
        log.warning("The bot goes without its description: %s", error)


async def _fill_in(
    key: str,
    read: Callable[[str | None], Awaitable[str]],
    write: Callable[[str, str | None], Awaitable[bool]],
) -> None:
    ours = {code: words_for(language).plain(key) for language, code in _CODES.items()}
    current = {code: await read(code) for code in ours}
    hosts = {code for code, text in current.items() if text not in ("", *ours.values())}
    for code in ours.keys() - hosts:
        # What a host writes for everybody must not be hidden behind a translation of ours.
        wanted = "" if None in hosts else ours[code]
        if wanted != current[code]:
            await write(wanted, code)
