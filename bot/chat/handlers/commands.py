"""Chat commands, under their English and Italian names."""

import re
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from telegram import Message

from bot.chat.handlers import addressees
from bot.chat.handlers.request import Request
from bot.storage import match_lists
from bot.storage.invitations import ANYBODY, Addressee
from bot.usecases import answering, inviting, tutorial
from bot.usecases.notices import Line, Notice, Page, RecordFile, ResignQuestion
from bot.usecases.refusals import Refusal, RefusedError

Handler = Callable[[Request, str], Awaitable[None]]

WELCOME_PAYLOAD = "welcome"
"""For start links that only need to open the bot."""

_COMMAND = re.compile(r"\s*/(\w+)(?:@(\w+))?\s*(.*)", re.DOTALL)
_CODE = re.compile(r"[\w-]{1,64}", re.ASCII)


class Command(NamedTuple):
    english: str
    italian: str
    handler: Handler


class Typed(NamedTuple):
    """A command as someone typed it. `to` is the bot that it names, if any."""

    command: Command
    to: str | None
    argument: str


async def _start(request: Request, code: str) -> None:
    if code in ("", WELCOME_PAYLOAD):
        request.house.check_member(request.player)
        await request.reply(Page("welcome"))
    elif _CODE.fullmatch(code):
        await answering.show(request.tx, request.player, code)
    else:
        raise RefusedError(Refusal.UNKNOWN_INVITATION)


async def _challenge(request: Request, argument: str) -> None:
    await _challenge_person(request, addressees.named(None, argument))


async def _challenge_person(request: Request, addressee: Addressee) -> None:
    request.house.check_member(request.player)
    await inviting.challenge(request.tx, request.player, addressee)


async def _computer(request: Request, _: str) -> None:
    request.house.check_member(request.player)
    await request.reply(Page("levels"))


async def _tutorial(request: Request, _: str) -> None:
    # A private bot's guests may need the lesson; strangers get nothing.
    if not await match_lists.tallies(request.tx, request.player.id):
        request.house.check_member(request.player)
    await tutorial.begin(request.tx, request.player.id)


async def _resign(request: Request, _: str) -> None:
    match await match_lists.open_matches(request.tx, request.player.id):
        case []:
            raise RefusedError(Refusal.NO_OPEN_MATCH)
        case [only]:
            await request.reply(ResignQuestion(only.match_id))
        case _:
            await request.reply(Page("resign"))


async def _export(request: Request, _: str) -> None:
    match await match_lists.finished(request.tx, request.player.id, most=1):
        case [last]:
            await request.reply(RecordFile(last.match_id))
        case _:
            raise RefusedError(Refusal.NO_FINISHED_MATCH)


def _showing(notice: Notice) -> Handler:
    return lambda request, _: request.reply(notice)


COMMANDS = (
    Command("challenge", "sfida", _challenge),
    Command("computer", "computer", _computer),
    Command("games", "partite", _showing(Page("games"))),
    Command("tutorial", "impara", _tutorial),
    Command("rules", "regole", _showing(Page("rules"))),
    Command("stats", "statistiche", _showing(Page("stats"))),
    Command("history", "storico", _showing(Page("history"))),
    Command("settings", "impostazioni", _showing(Page("settings"))),
    Command("export", "esporta", _export),
    Command("resign", "abbandona", _resign),
    Command("help", "aiuto", _showing(Line("help"))),
    Command("privacy", "privacy", _showing(Line("privacy"))),
    Command("forget", "dimenticami", _showing(Page("forget"))),
    Command("start", "start", _start),
)
"""In the order of the menu."""

BY_NAME = {name: command for command in COMMANDS for name in (command.english, command.italian)}


def read_command(text: str | None) -> Typed | None:
    found = _COMMAND.fullmatch(text or "")
    if found is None or found[1].lower() not in BY_NAME:
        return None
    return Typed(BY_NAME[found[1].lower()], found[2], found[3].strip())


async def handle_message(request: Request, message: Message) -> None:
    """Run a command, or challenge a contact. Anything else gets a short pointer to the menu."""
    try:
        if (contact := addressees.picked(message)) is not None:
            if contact == ANYBODY:
                await request.reply(Line("contact-unknown"))
            await _challenge_person(request, contact)
        elif typed := read_command(message.text):
            await typed.command.handler(request, typed.argument)
        else:
            await request.reply(Line("pointer"))
    except RefusedError as error:
        await request.reply(Line(f"refused-{error.refusal}"))
