"""Whether the app's address leads to this bot, as a player's phone would need it to."""

from bot.cli.app_checkup.checks import check_app

__all__ = ["check_app"]
