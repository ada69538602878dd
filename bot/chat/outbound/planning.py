"""Deciding a chat's next message: what to show, and where."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from bot.chat.presenters.invitations import GroupCard, InvitationCard
from bot.chat.presenters.notices import KINDS, NoPlayerError, Notice, Queued, Reader, post
from bot.chat.presenters.table import OldTable, Table, draw_table
from bot.screens.screen import Screen
from bot.storage import invitations, table_messages
from bot.storage.chats import Chat
from bot.storage.database import Transaction
from bot.storage.outbox import Delivery
from bot.storage.table_messages import Shown
from bot.usecases.player_match import match_of
from bot.usecases.refusals import RefusedError


class Show(NamedTuple):
    """Edit the message `before` or, if there is none, it is gone or `anew` is set, send one."""

    screen: Screen
    before: Shown | None
    on_shown: Callable[[Transaction, Shown], Awaitable[None]]
    alert: bool
    anew: bool = False


class Remove(NamedTuple):
    """Delete a message or, if it is too old for that, edit it down to `stub`."""

    message_id: int
    stub: str


class Plan(NamedTuple):
    """A step, and the deliveries that it settles. With no step they are just dropped."""

    batch: list[Delivery]
    step: Show | Remove | None = None
    playerless: bool = False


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
    return next(iter(batches.values()), [])


def notice_of(batch: list[Delivery]) -> Queued:
    return KINDS[batch[-1].kind](**batch[-1].subject)


async def plan(reader: Reader, chat: Chat, batch: list[Delivery]) -> Plan:
    step: Show | Remove | None = None
    # Its subject, or its reader, may have been erased meanwhile.
    with suppress(RefusedError, NoPlayerError):
        match notice_of(batch):
            case Table(match_id):
                step = await _table(reader, chat, match_id, {d.subject["why"] for d in batch})
            case OldTable(_, message_id, language):
                if not await table_messages.is_live(reader.tx, chat.id, message_id):
                    step = Remove(message_id, reader.words_or(language).html("table-moved"))
            case notice:
                assert isinstance(notice, Notice)
                step = await _message(reader, notice, batch[-1])
    return Plan(batch, step, playerless=reader.known is None)


async def _message(reader: Reader, notice: Notice, delivery: Delivery) -> Show | None:
    chat_id, replacing = delivery.chat_id, delivery.message_id
    if (screen := await notice.draw(reader)) is None:
        return None
    # Forged data can claim to come from any message, but must not overwrite a table.
    if replacing and await table_messages.is_live(reader.tx, chat_id, replacing):
        replacing = None

    async def on_shown(tx: Transaction, shown: Shown) -> None:
        if isinstance(notice, InvitationCard | GroupCard):
            await invitations.note_message(tx, notice.code, chat_id, shown.message_id)

    return Show(screen, Shown(replacing) if replacing else None, on_shown, delivery.alert)


async def _table(reader: Reader, chat: Chat, match_id: str, whys: set[str]) -> Show | Remove | None:
    seated = await match_of(reader.tx, reader.player.id, match_id)
    before, panel = await table_messages.find(reader.tx, chat.id, match_id)
    if seated.match.over:
        return before and Remove(before.message_id, reader.words.html("table-moved"))
    # An edit alerts nobody, so a call to move is a new table, unless the move has overtaken it.
    calls = whys & {"alert", "nudge", "remind"} if seated.view.my_turn else set()
    buried = before is not None and before.message_id < chat.newest_message_id
    anew = bool(calls) or "resume" in whys or (buried and seated.view.my_turn and "move" in whys)

    async def on_shown(tx: Transaction, shown: Shown) -> None:
        """Record what the live table now is and, if it is a new message, take the old one away."""
        if shown == before:
            return
        if not await table_messages.change(tx, chat.id, match_id, **shown._asdict()):
            await post(tx, chat.id, OldTable(match_id, shown.message_id))
        if anew:
            await table_messages.change(tx, chat.id, match_id, panel=None)
        if before and before.message_id != shown.message_id:
            await post(tx, chat.id, OldTable(match_id, before.message_id))

    screen = await draw_table(reader, seated, None if anew else panel, calls)
    return Show(screen, before, on_shown, bool(calls - {"remind"}), anew)
