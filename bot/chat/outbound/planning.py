"""Deciding the next thing to do for a chat: what to show, and in which message."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.chat.presenters.matches import draw
from bot.screens.screen import Screen
from bot.screens.table import table
from bot.screens.table_extras import MORE, TableExtras
from bot.screens.words import words_for
from bot.storage import invitations, match_lists, seats
from bot.storage.chats import Chat
from bot.storage.database import Transaction
from bot.storage.outbox import Delivery
from bot.storage.players import Player
from bot.usecases.notices import GroupCard, InvitationCard, OldTable, Table, notice_of
from bot.usecases.player_match import sit
from bot.usecases.refusals import RefusedError
from bot.usecases.table import Shown, note_shown
from bot.usecases.tutorial import lesson_of
from bot.usecases.waiting import may_claim
from engine.fingerprint import fingerprint
from engine.moves import parse_move


@dataclass(frozen=True, slots=True)
class Show:
    """Edit the message `before` or, if there is none, it is gone or `anew` is set, send one."""

    screen: Screen
    before: Shown | None
    anew: bool = False
    alert: bool = False
    on_shown: Callable[[Transaction, Shown], Awaitable[None]] | None = None


@dataclass(frozen=True, slots=True)
class Remove:
    """Delete a message or, if it is too old for that, edit it down to `stub`."""

    message_id: int
    stub: Screen


@dataclass(frozen=True, slots=True)
class Plan:
    """An errand, and the deliveries that it settles. With no errand they are just dropped."""

    batch: list[Delivery]
    errand: Show | Remove | None = None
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


async def plan(
    tx: Transaction, chat: Chat, reader: Player | None, batch: list[Delivery], bot_username: str
) -> Plan:
    try:
        errand = await _errand(tx, chat, reader, batch, bot_username)
    except RefusedError:
        errand = None  # Its subject has been erased meanwhile.
    return Plan(batch, errand, playerless=reader is None)


async def _errand(
    tx: Transaction, chat: Chat, reader: Player | None, batch: list[Delivery], bot_username: str
) -> Show | Remove | None:
    last = batch[-1]
    match notice := notice_of(last):
        case Table(match_id):
            whys = {delivery.subject["why"] for delivery in batch}
            return await _table(tx, chat, reader, match_id, whys) if reader else None
        case OldTable(_, message_id, language):
            live = await seats.is_live_table(tx, chat.id, message_id)
            return None if live else _remove(message_id, reader.language if reader else language)
    screen = await draw(tx, reader, notice, bot_username)
    if screen is None:
        return None
    before = None
    # Forged data can claim to come from any message, but must not overwrite a table.
    if last.message_id and not await seats.is_live_table(tx, chat.id, last.message_id):
        before = Shown(last.message_id)

    async def on_shown(tx: Transaction, shown: Shown) -> None:
        if isinstance(notice, InvitationCard | GroupCard):
            await invitations.note_message(tx, notice.code, chat.id, shown.message_id)

    return Show(screen, before, alert=last.alert, on_shown=on_shown)


async def _table(
    tx: Transaction, chat: Chat, reader: Player, match_id: str, whys: set[str]
) -> Show | Remove | None:
    sitting = await sit(tx, reader.id, match_id)
    place = sitting.me
    if sitting.match.over:
        return None if place.message_id is None else _remove(place.message_id, reader.language)
    view = sitting.view
    # A call to move that was overtaken by the move itself is just a redraw.
    calls = whys & {"alert", "nudge", "remind"} if view.my_turn else set()
    buried = place.message_id is not None and place.message_id < chat.newest_message_id
    anew = bool(calls) or "resume" in whys or (buried and view.my_turn and "move" in whys)
    elsewhere = [] if view.my_turn else await match_lists.open_matches(tx, reader.id)
    panel = None if anew else place.panel
    sealed = view.tricks == 0 or panel == MORE
    extras = TableExtras(
        match_id,
        sitting.opponent.name,
        reader.preferences,
        panel=panel,
        fingerprint=fingerprint(sitting.match.deals[-1]) if sealed else None,
        remark=place.remark,
        call="nudge" if "nudge" in calls else "remind" if "remind" in calls else None,
        may_claim=may_claim(sitting, tx.now),
        waiting_elsewhere=sum(standing.my_turn for standing in elsewhere),
        lesson=lesson_of(sitting),
        against_computer=sitting.against_computer,
        hint=parse_move(place.hint) if place.hint else None,
    )

    async def on_shown(tx: Transaction, shown: Shown) -> None:
        await note_shown(tx, place, shown, uncovered=anew)

    before = Shown(place.message_id, place.picture, place.file_id) if place.message_id else None
    screen = table(words_for(reader.language), view, extras)
    return Show(screen, before, anew, bool(calls - {"remind"}), on_shown)


def _remove(message_id: int, language: str | None) -> Remove:
    return Remove(message_id, Screen(words_for(language).html("table-moved")))
