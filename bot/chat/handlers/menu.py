"""The command menu, in each language."""

from telegram import Bot

from bot.chat.handlers.commands import COMMANDS
from bot.screens.words import LANGUAGES, words_for


async def register_commands(bot: Bot) -> None:
    for language in LANGUAGES:
        words = words_for(language)
        menu = [
            (c.italian if language == "it" else c.english, words.plain(f"command-{c.english}"))
            for c in COMMANDS
        ]
        # English is also what every other language gets.
        await bot.set_my_commands(menu, language_code=None if language == "en" else language)
