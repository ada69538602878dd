"""Keeping the second half of a double tap off whatever the first has put under the finger."""

from bot.chat.screens import actions, callback_data
from bot.model.people import Player
from engine.moves import Play

LONGER = 2.5
"""How many times the usual guard a slow hand gets, where its second tap could not be undone."""


def is_double(player: Player, data: str, received_at: float, guard: float) -> bool:
    """Whether this tap came too soon after the player's last that changed anything."""
    if player.tapped_at is None:
        return False
    gap = received_at - player.tapped_at
    if not 0 <= gap < LONGER * guard:
        return False
    # Commands are tapped too, as links. They redraw nothing, so only the same one can be a double.
    command = any(tap and tap.startswith("/") for tap in (data, player.tapped))
    # Taps fetched together may have been made far apart, but before any redraw: so a double tap
    # among them hit one button twice.
    maybe_redrawn = gap > 0 and not command
    soon = gap < guard or needs_longer(player.tapped or "", data)
    return soon and (maybe_redrawn or data == player.tapped)


def needs_longer(first: str, second: str) -> bool:
    """One card after another is the pace of a quick game, on a keyboard that has not changed."""
    taps = [callback_data.decode(data) for data in (first, second)]
    cards = (isinstance(tap, actions.MakeMove) and isinstance(tap.move, Play) for tap in taps)
    return isinstance(taps[1], actions.Irreversible) and not all(cards)
