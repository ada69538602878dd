"""A player's one live table message: covering it, bringing it back and replacing it."""

from typing import NamedTuple

from bot.storage import seats
from bot.storage.database import Transaction
from bot.storage.seats import SeatRow
from bot.usecases import alerts
from bot.usecases.notices import OldTable, Table, post
from bot.usecases.player_match import PlayerMatch


class Shown(NamedTuple):
    """A message in a chat, with its picture's digest and Telegram's name for that picture."""

    message_id: int
    picture: str | None = None
    file_id: str | None = None


async def show_panel(tx: Transaction, sitting: PlayerMatch, panel: str | None) -> None:
    """Put a question or a menu in place of the cards, or with None bring the cards back."""
    sitting.check_open()
    await seats.change(tx, sitting.me, panel=panel)
    await post(tx, sitting.me.player_id, Table(sitting.match_id, "tap"))


async def resume(tx: Transaction, sitting: PlayerMatch) -> None:
    """Send the table anew, since the old one may be far up the chat, or deleted."""
    sitting.check_open()
    await alerts.note_presence(tx, sitting.me)
    await post(tx, sitting.me.player_id, Table(sitting.match_id, "resume"))


async def sweep_if_stray(tx: Transaction, place: SeatRow, tapped_message_id: int) -> None:
    """A send that timed out can leave a second table, which shows itself when it is tapped."""
    if tapped_message_id != place.message_id:
        await post(tx, place.player_id, OldTable(place.match_id, tapped_message_id))


async def note_shown(tx: Transaction, place: SeatRow, shown: Shown, *, uncovered: bool) -> None:
    """Record what the live table now is and, if it is a new message, take the old one away."""
    if shown == (place.message_id, place.picture, place.file_id):
        return
    if not await seats.change(tx, place, **shown._asdict()):
        await post(tx, place.player_id, OldTable(place.match_id, shown.message_id))
    if uncovered:
        await seats.change(tx, place, panel=None)
    if place.message_id is not None and place.message_id != shown.message_id:
        await post(tx, place.player_id, OldTable(place.match_id, place.message_id))
