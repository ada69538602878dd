"""What a player may read of messages: their own draft, and what has been sent to them."""

from bot.model.matches import ListedMatch
from bot.model.talk.messages import Agreement, Conversation, Message
from bot.storage import history, match_lists
from bot.storage.core.database import Transaction
from bot.storage.talk import agreements, messages
from bot.usecases.matches.player_match import PlayerMatch, match_of
from bot.usecases.matches.talk import delivery

_JUST_ENDED_SECONDS = 1800


async def agreement(tx: Transaction, player_id: int, match_id: str) -> Agreement:
    opponent = (await match_of(tx, player_id, match_id)).opponent
    return await agreements.of_pair(tx, player_id, opponent.player_id)


async def in_app(tx: Transaction, seated: PlayerMatch) -> Conversation | None:
    """None unless the match is open, and against a person."""
    if seated.match.over or not seated.between_people:
        return None
    return Conversation(
        await agreements.of_pair(tx, seated.me.player_id, seated.opponent.player_id),
        not seated.me.preferences.remarks,
        await delivery.waiting_in_app(tx, seated),
    )


async def draft(tx: Transaction, player_id: int, match_id: str) -> list[Message]:
    waiting = await messages.of_match(tx, match_id)
    return [line for line in waiting if line.place == "draft" and line.sender_id == player_id]


async def for_chat(tx: Transaction, player_id: int, message_id: str) -> tuple[Message, str] | None:
    """With its sender's name. None if it is no longer wanted."""
    message = await messages.find(tx, message_id)
    if message is None or (message.reader_id, message.place) != (player_id, "chat"):
        return None
    seated = await match_of(tx, player_id, message.match_id)
    wanted = await delivery.listens(tx, seated.me, message.sender_id)
    return (message, seated.opponent.name) if wanted else None


async def going_on(tx: Transaction, player_id: int, match_id: str) -> str | None:
    """This match if it is open, or else another that is, against the same person."""
    opponent_id = (await match_of(tx, player_id, match_id)).opponent.player_id
    return await match_lists.open_between(tx, (player_id, opponent_id), match_id)


async def just_ended(tx: Transaction, player_id: int) -> ListedMatch | None:
    """Their last match, if it was against a person to whom they may be saying goodbye."""
    for last in await history.latest(tx, player_id, 1):
        if last.kind.allows.alerts and tx.now - (last.finished_at or 0) < _JUST_ENDED_SECONDS:
            return last
    return None
