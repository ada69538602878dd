"""Chat commands, under their English and Italian names."""

import re
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.chat.request import Request
from bot.storage import standings
from bot.tables import invitations
from bot.tables.notices import Line, Notice, Page, RecordFile, ResignQuestion
from bot.tables.refusals import Refusal, RefusedError

Handler = Callable[[Request, str], Awaitable[None]]

_COMMAND = re.compile(r"\s*/(\w+)(?:@\w+)?\s*(.*)", re.DOTALL)
_CODE = re.compile(r"[\w-]{1,64}", re.ASCII)


class Command(NamedTuple):
    english: str
    italian: str
    handler: Handler


async def _start(request: Request, code: str) -> None:
    if not code:
        request.check_member()
        await request.reply(Page("welcome"))
    elif _CODE.fullmatch(code):
        await invitations.show(request.tx, request.player, code)
    else:
        raise RefusedError(Refusal.UNKNOWN_INVITATION)


async def _challenge(request: Request, _: str) -> None:
    request.check_member()
    await invitations.challenge(request.tx, request.player)


async def _resign(request: Request, _: str) -> None:
    match await standings.open_matches(request.tx, request.player.id):
        case []:
            raise RefusedError(Refusal.NO_OPEN_MATCH)
        case [only]:
            await request.reply(ResignQuestion(only.match_id))
        case _:
            await request.reply(Page("resign"))


async def _export(request: Request, _: str) -> None:
    last = await standings.last_finished(request.tx, request.player.id)
    if last is None:
        raise RefusedError(Refusal.NO_FINISHED_MATCH)
    await request.reply(RecordFile(last.match_id))


def _showing(notice: Notice) -> Handler:
    return lambda request, _: request.reply(notice)


COMMANDS = (
    Command("challenge", "sfida", _challenge),
    Command("games", "partite", _showing(Page("games"))),
    Command("rules", "regole", _showing(Page("rules"))),
    Command("export", "esporta", _export),
    Command("resign", "abbandona", _resign),
    Command("help", "aiuto", _showing(Line("help"))),
    Command("start", "start", _start),
)
"""In the order of the menu."""

HANDLERS = {name: c.handler for c in COMMANDS for name in (c.english, c.italian)}


async def handle_message(request: Request, text: str) -> None:
    """Run a command. Anything else gets a short pointer to the menu."""
    found = _COMMAND.fullmatch(text)
    if found is None or found[1].lower() not in HANDLERS:
        await request.reply(Line("pointer"))
        return
    try:
        await HANDLERS[found[1].lower()](request, found[2].strip())
    except RefusedError as error:
        await request.reply(Line(f"refused-{error.refusal}"))
