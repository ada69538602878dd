"""Deciding the next thing to do for a chat: what to show, and in which message."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bot.chat.drawing import draw
from bot.screens.screen import Screen
from bot.screens.table import table
from bot.screens.words import words_for
from bot.storage import invitations, players, seats
from bot.storage.chats import Chat
from bot.storage.database import Transaction
from bot.storage.outbox import Delivery
from bot.storage.players import Player
from bot.tables.notices import InvitationCard, OldTable, Table, notice_of
from bot.tables.sitting import sit
from bot.tables.table import replace_message

OnSent = Callable[[Transaction, int], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Show:
    """Edit `message_id` or, if there is none or it is gone, send a new message."""

    screen: Screen
    message_id: int | None
    alert: bool
    on_sent: OnSent | None = None


@dataclass(frozen=True, slots=True)
class Remove:
    """Delete a message or, if it is too old for that, edit it down to `stub`."""

    message_id: int
    stub: Screen


Errand = Show | Remove | None


def next_batch(queue: list[Delivery]) -> list[Delivery]:
    """The deliveries that the next message settles.

    Redraws of one table merge, and take the place of the last of them: a table that is drawn
    from the newest state must not overtake the score sheet that came before that state.
    """
    batches: dict[object, list[Delivery]] = {}
    for delivery in queue:
        key: object = delivery.id
        if delivery.kind == Table.__name__:
            key = delivery.subject["match_id"]
        elif delivery.message_id is not None:
            key = ("edit", delivery.message_id)
        batches[key] = [*batches.pop(key, []), delivery]
    return next(iter(batches.values()))


async def plan(tx: Transaction, chat: Chat, batch: list[Delivery], username: str) -> Errand:
    reader, last = await players.get(tx, chat.id), batch[-1]
    match notice := notice_of(last):
        case Table(match_id):
            return await _table(tx, chat, reader, match_id, {d.subject["why"] for d in batch})
        case OldTable(match_id, message_id):
            places = await seats.of_match(tx, match_id)
            live = any(p.player_id == chat.id and p.message_id == message_id for p in places)
            return None if live else _remove(reader, message_id)
    on_sent = None
    if isinstance(notice, InvitationCard):
        on_sent = partial(_note_card, notice.code, reader.id)
    return Show(await draw(tx, reader, notice, username), last.message_id, last.alert, on_sent)


async def _table(
    tx: Transaction, chat: Chat, reader: Player, match_id: str, whys: set[str]
) -> Errand:
    sitting = await sit(tx, reader.id, match_id)
    place = sitting.me
    if sitting.match.over:
        return None if place.message_id is None else _remove(reader, place.message_id)
    view = sitting.view
    alert = view.my_turn and "alert" in whys
    buried = place.message_id is not None and place.message_id < chat.newest_message_id
    anew = alert or "resume" in whys or (buried and view.my_turn and "move" in whys)
    words = words_for(reader.language_code)
    screen = table(words, view, match_id, sitting.opponent.name, None if anew else place.panel)

    async def on_sent(tx: Transaction, message_id: int) -> None:
        await replace_message(tx, place, message_id, uncovered=anew)

    return Show(screen, None if anew else place.message_id, alert, on_sent)


def _remove(reader: Player, message_id: int) -> Remove:
    return Remove(message_id, Screen(words_for(reader.language_code).html("table-moved")))


async def _note_card(code: str, reader_id: int, tx: Transaction, message_id: int) -> None:
    await invitations.note_host_message(tx, code, reader_id, message_id)
