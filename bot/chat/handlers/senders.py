"""Telegram's users, as the bot knows people."""

from telegram import User

from bot.model.people import Identity


def identity_of(user: User) -> Identity:
    username = user.username.lower() if user.username else None
    return Identity(user.id, user.first_name, username, user.language_code)
