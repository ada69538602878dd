"""Reading from a message who is being challenged, and to what length."""

import re
from functools import cache
from typing import NamedTuple

from telegram import Message, MessageEntity, User

from bot.chat.screens.words import words_for
from bot.model.built_in import NAMELESS
from bot.model.invitations import ANYBODY, Addressee
from bot.model.languages import LANGUAGES
from bot.model.terms import TARGETS
from bot.usecases.refusals import Refusal, RefusedError
from bot.wording import names

START_PAYLOAD = re.compile(r"[\w-]{1,64}", re.ASCII)
_USERNAME = re.compile(r"(?:@|(?:https?://)?t\.me/)([A-Za-z]\w{2,31})[,.!?]?", re.ASCII)
_NUMBER = re.compile(r"\d[\d.,]*", re.ASCII)
_LENGTHS = {str(target): target for target in TARGETS} | {"1": 0}


class ChallengeArguments(NamedTuple):
    """`rest` is what was neither a person nor a length. It may be a first name."""

    to: Addressee = ANYBODY
    target: int | None = None
    rest: str = ""

    @property
    def quoted(self) -> str:
        return names.shown(self.rest, 40)

    @property
    def rest_is_a_number(self) -> bool:
        return self.target is None and _NUMBER.fullmatch(self.rest) is not None


def read_challenge(
    argument: str, bot_username: str, message: Message | None = None
) -> ChallengeArguments:
    """From what follows /challenge, in any order, and from the message that it replies to."""
    to, target, rest = ANYBODY, None, []
    mentions = message.parse_entities([MessageEntity.TEXT_MENTION]) if message else {}
    entity = next(iter(mentions), None)
    if entity and entity.user and not entity.user.is_bot:
        to = _person(entity.user.id, entity.user.first_name)
        argument = argument.replace(mentions[entity], " ", 1)
    for word in _one_deal().sub("1", argument).split():
        username, digits = _USERNAME.fullmatch(word), re.sub("[.,]", "", word)
        if username and username[1].lower().endswith(("_bot", bot_username.lower())):
            raise RefusedError(Refusal.SELF_CHALLENGE)
        if username and to == ANYBODY:
            to = Addressee(username=username[1].lower(), label=f"@{username[1]}")
        elif digits in _LENGTHS and target is None:
            target = _LENGTHS[digits]
        elif word.lower() not in _fillers():
            rest.append(word)
    if to == ANYBODY and message and (author := _replied_to(message)):
        to = _person(author.id, author.first_name)
    return ChallengeArguments(to, target, " ".join(rest))


def picked(message: Message) -> Addressee | None:
    """From the contact picker or a contact card. That of someone not on Telegram has no id."""
    if message.users_shared and message.users_shared.users:
        user = message.users_shared.users[0]
        return _person(user.user_id, user.first_name or user.username)
    if contact := message.contact:
        return _person(contact.user_id, contact.first_name) if contact.user_id else ANYBODY
    return None


def names_a_user(text: str) -> bool:
    return any(map(_USERNAME.fullmatch, text.split()[:1]))


@cache
def _one_deal() -> re.Pattern[str]:
    labels = (words_for(each).plain("button-length", target=0) for each in LANGUAGES)
    return re.compile("|".join(map(re.escape, labels)), re.IGNORECASE)


@cache
def _fillers() -> set[str]:
    return {w for each in LANGUAGES for w in words_for(each).plain("challenge-fillers").split()}


def _replied_to(message: Message) -> User | None:
    original = message.reply_to_message
    # In a forum every message replies to its topic's first, and a comment to its channel's post.
    if original is None or original.forum_topic_created or original.sender_chat:
        return None
    author = original.from_user
    return None if author is None or author.is_bot or author == message.from_user else author


def _person(user_id: int, name: str | None) -> Addressee:
    return Addressee(user_id, label=name or NAMELESS) if 0 < user_id < 2**63 else ANYBODY
