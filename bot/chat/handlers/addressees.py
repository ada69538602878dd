"""Reading from a message who is being challenged."""

import re

from telegram import Message, MessageEntity, User

from bot.storage.invitations import ANYBODY, Addressee

_USERNAME = re.compile(r"(?:@|t\.me/)([A-Za-z]\w{2,31})\b", re.ASCII)


def picked(message: Message) -> Addressee | None:
    """From the contact picker or a contact card. A card of someone not on Telegram has no id."""
    if message.users_shared and message.users_shared.users:
        user = message.users_shared.users[0]
        return _person(user.user_id, user.first_name or user.username)
    if contact := message.contact:
        return _person(contact.user_id, contact.first_name) if contact.user_id else ANYBODY
    return None


def named(message: Message | None, argument: str) -> Addressee:
    """From what follows /challenge, or from the message that it replies to."""
    for entity in message.entities if message else ():
        if entity.type == MessageEntity.TEXT_MENTION and entity.user:
            return _person(entity.user.id, entity.user.first_name)
    if found := _USERNAME.search(argument):
        return Addressee(username=found[1].lower(), label=f"@{found[1]}")
    if message and (author := _replied_to(message)):
        return _person(author.id, author.first_name)
    return ANYBODY


def _replied_to(message: Message) -> User | None:
    original = message.reply_to_message
    # In a forum, every message is a reply to the one that opened its topic.
    if original is None or original.forum_topic_created or original.from_user is None:
        return None
    author = original.from_user
    return None if author.is_bot or author == message.from_user else author


def _person(user_id: int, name: str | None) -> Addressee:
    return Addressee(user_id, label=name or "?") if user_id > 0 else ANYBODY
