"""Keeping the second half of a double tap off whatever the first has put under the finger."""

from bot.model.people import Player


def is_double(player: Player, data: str, received_at: float, guard: float) -> bool:
    """Whether this tap came within `guard` seconds of the player's last that changed anything."""
    if player.tapped_at is None:
        return False
    gap = received_at - player.tapped_at
    # Commands are tapped too, as links. They redraw nothing, so only the same one can be a double.
    command = any(tap and tap.startswith("/") for tap in (data, player.tapped))
    # Taps fetched together may have been made far apart, but before any redraw: so a double tap
    # among them hit one button twice.
    maybe_redrawn = gap > 0 and not command
    return 0 <= gap < guard and (maybe_redrawn or data == player.tapped)
