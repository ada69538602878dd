"""Chat commands, under their names in every language."""

import re
from functools import cache
from typing import NamedTuple, assert_never, get_args

from telegram import Bot, Message

from bot.chat.api.answers import WELCOME_PAYLOAD
from bot.chat.handlers import addressees
from bot.chat.handlers.request import Request
from bot.chat.presenters.invitations import InvitationCard
from bot.chat.presenters.matches import ResignQuestion
from bot.chat.presenters.notices import Line
from bot.chat.presenters.pages import Page
from bot.chat.presenters.table import Table
from bot.screens.actions import Command
from bot.screens.words import DEFAULT_LANGUAGE, LANGUAGES, words_for
from bot.storage import match_lists
from bot.storage.invitations import ANYBODY, Addressee
from bot.usecases import answering, computer, inviting
from bot.usecases.refusals import Refusal, RefusedError, refuse_if

_COMMAND = re.compile(r"\s*/(\w+)(?:@(\w+))?\s*(.*)", re.DOTALL)
_CODE = re.compile(r"[\w-]{1,64}", re.ASCII)


class Typed(NamedTuple):
    """A command as someone typed it. `to` is the bot that it names, if any."""

    command: Command
    to: str | None
    argument: str


async def handle_message(request: Request, message: Message) -> None:
    """Run a command, or challenge a contact. Anything else gets a short pointer to the menu."""
    try:
        if (contact := addressees.picked(message)) is not None:
            if contact == ANYBODY:
                await request.reply(Line("contact-unknown"))
            await _challenge(request, contact)
        elif typed := read_command(message.text):
            await run_command(request, typed.command, typed.argument)
        else:
            await request.reply(Line("pointer"))
    except RefusedError as error:
        await request.reply(Line(f"refused-{error.refusal}"))


async def run_command(request: Request, command: Command, argument: str = "") -> None:
    tx, context, player = request.tx, request.context, request.player
    match command:
        case "start" if argument not in ("", WELCOME_PAYLOAD):
            refuse_if(not _CODE.fullmatch(argument), Refusal.UNKNOWN_INVITATION)
            await answering.open_to(tx, player, argument)
            await request.reply(InvitationCard(argument))
        case "start" | "computer":
            # Their buttons would only be refused.
            context.check_member(player)
            await request.reply(Page("welcome" if command == "start" else "levels"))
        case "challenge":
            await _challenge(request, addressees.named(None, argument))
        case "tutorial":
            await request.reply(Table(await computer.begin_tutorial(tx, context, player), "resume"))
        case "resign":
            playing = await match_lists.open_matches(tx, player.id)
            refuse_if(not playing, Refusal.NO_OPEN_MATCH)
            await request.reply(
                Page("resign") if playing[1:] else ResignQuestion(playing[0].match_id)
            )
        case "games" | "rules" | "stats" | "history" | "settings" | "export" | "forget":
            await request.reply(Page(command))
        case "help" | "privacy":
            await request.reply(Line(command))
        case _:
            assert_never(command)


def read_command(text: str | None) -> Typed | None:
    found = _COMMAND.fullmatch(text or "")
    command = _commands_by_name().get(found[1].lower()) if found else None
    return Typed(command, found[2], found[3].strip()) if found and command else None


async def register_commands(bot: Bot) -> None:
    for language in LANGUAGES:
        code = None if language == DEFAULT_LANGUAGE else language
        await bot.set_my_commands(list(_menu(language).values()), language_code=code)


def _menu(language: str) -> dict[Command, tuple[str, str]]:
    """Each command's name and description."""
    lines = {each: words_for(language).plain(f"command-{each}") for each in get_args(Command)}
    return {command: line.partition(" - ")[::2] for command, line in lines.items()}


@cache
def _commands_by_name() -> dict[str, Command]:
    return {name: command for each in LANGUAGES for command, (name, _) in _menu(each).items()}


async def _challenge(request: Request, addressee: Addressee) -> None:
    code = await inviting.challenge(request.tx, request.context, request.player, addressee)
    await request.reply(InvitationCard(code))
