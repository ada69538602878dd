"""Deciding a chat's next message: what to show, and where."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from bot.chat.presenters.invitations.contacts import UsernameCheck
from bot.chat.presenters.live import Live, OldMessage, note_shown, release
from bot.chat.presenters.notices import NoPlayerError, Notice, Reader
from bot.chat.presenters.people.command_menu import CommandMenu
from bot.chat.presenters.stored import read_notice
from bot.chat.screens.screen import Screen
from bot.chat.screens.words import text_as_preferred
from bot.model.circles import Venue
from bot.storage.chat import live_messages
from bot.storage.chat.live_messages import LiveMessage, Shown
from bot.storage.chat.outbox import Delivery
from bot.storage.core.database import Transaction
from bot.usecases.refusals import RefusedError


class Show(NamedTuple):
    """Edit the message `before`, or else send one: if it is `needed`, or wanted `anew`.

    `on_shown` gets None if the message has been deleted, and was not needed.
    """

    screen: Screen
    before: Shown | None
    alert: bool
    venue: Venue | None
    anew: bool = False
    needed: bool = True
    on_shown: Callable[[Transaction, Shown | None], Awaitable[None]] | None = None


class Remove(NamedTuple):
    """Delete a message or, if it is too old for that, edit it down to `stub`."""

    message_id: int
    stub: str


Step = Show | Remove | UsernameCheck | CommandMenu


class Plan(NamedTuple):
    """A step, and the deliveries that it settles. With no step they are just dropped."""

    batch: list[Delivery]
    step: Step | None = None
    playerless: bool = False
    settle: Callable[[Transaction], Awaitable[None]] | None = None


def next_batch(queue: list[Delivery]) -> list[Delivery]:
    """The deliveries that the next message settles.

    Redraws of one subject merge, and take the place of the last of them: a table that is drawn
    from the newest state must not overtake the score sheet that came before that state.
    """
    batches: dict[object, list[Delivery]] = {}
    for delivery in queue:
        key: object = delivery.id
        # One that is damaged must fail when its own turn comes, and not here.
        if isinstance(delivery.subject, dict) and "why" in delivery.subject:
            key = (delivery.kind, repr(delivery.subject | {"why": None}))
        elif delivery.message_id is not None:
            key = ("edit", delivery.message_id)
        batches[key] = [*batches.pop(key, []), delivery]
    return next(iter(batches.values()), [])


async def plan(reader: Reader, batch: list[Delivery]) -> Plan:
    step: Step | None = None
    settle = None
    # Its subject, or its reader, may have been erased meanwhile.
    with suppress(RefusedError, NoPlayerError):
        match read_notice(batch[-1].kind, batch[-1].subject):
            case Live() as notice:
                step = await _live(reader, notice, batch)
            case OldMessage(message_id, language, stub):
                if not await live_messages.subject_of(reader.tx, reader.chat.id, message_id):
                    step = Remove(message_id, reader.words_or(language).html(stub))
            case UsernameCheck() | CommandMenu() as call:
                step = call
            case notice:
                assert isinstance(notice, Notice)
                settle = notice.settle
                step = await _message(reader, notice, batch)
    return Plan(batch, step, playerless=reader.known is None, settle=settle)


async def _message(reader: Reader, notice: Notice, batch: list[Delivery]) -> Show | None:
    replacing = batch[-1].message_id
    if (screen := await notice.draw(reader)) is None:
        return None
    if reader.known and not screen.verbatim:
        screen = text_as_preferred(reader.words, reader.known.preferences, screen)
    # Forged data can claim to come from any message, but must not overwrite a live one.
    if replacing and await live_messages.subject_of(reader.tx, reader.chat.id, replacing):
        replacing = None
    return Show(screen, Shown(replacing) if replacing else None, batch[-1].alert, _venue(batch))


async def _live(reader: Reader, notice: Live, batch: list[Delivery]) -> Show | Remove | None:
    chat_id = reader.chat.id
    message = await live_messages.find(reader.tx, chat_id, notice.subject) or LiveMessage()
    before, reasons = message.shown, {delivery.subject["why"] for delivery in batch}
    asked = reasons != {"redraw"}
    if not (asked or before) or (drawing := await notice.draw(reader, message, reasons)) is None:
        return None
    if drawing.screen is None:
        return before and Remove(before.message_id, reader.words.html(notice.STUB))

    async def on_shown(tx: Transaction, shown: Shown | None) -> None:
        if shown and drawing.on_shown:
            await drawing.on_shown(tx)
        if shown and shown != before:
            await note_shown(tx, chat_id, notice, before, shown, drawing.language)
        if shown is None or drawing.final:
            await release(tx, chat_id, notice)

    # A tapped message may have been deleted as the tap came in, and its reader still wants one.
    anew = asked if drawing.anew is None else drawing.anew
    needed = anew or drawing.needed or any(delivery.message_id for delivery in batch)
    return Show(drawing.screen, before, drawing.alert, _venue(batch), anew, needed, on_shown)


def _venue(batch: list[Delivery]) -> Venue | None:
    placed = (d for d in reversed(batch) if d.topic_id or d.reply_to)
    return next((Venue(d.chat_id, d.topic_id, d.reply_to) for d in placed), None)
