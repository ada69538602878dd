"""What was typed in the chat, while it waits for its sender's tap.

A draft is known by the id of its last line. Any change gives every line a new id, so a button
can send only what it was shown for.
"""

from collections.abc import Sequence

from bot.model.talk.messages import Message, Said
from bot.storage.core.database import Transaction
from bot.storage.talk import messages
from bot.usecases import limits
from bot.usecases.guard import use_case
from bot.usecases.matches.player_match import PlayerMatch, open_match_of
from bot.usecases.matches.talk import sending
from bot.usecases.refusals import Refusal, refuse_if

of_player = messages.draft_of


@use_case
async def add_line(
    tx: Transaction, player_id: int, match_id: str, said: Said, typed_as: int
) -> None:
    seated = await open_match_of(tx, player_id, match_id)
    said = await sending.checked(tx, seated, said)
    draft = await of_player(tx, player_id)
    kept = [line for line in draft if line.match_id == match_id]
    refuse_if(len(kept) >= limits.DRAFT_LINES, Refusal.DRAFT_FULL)
    await discard(tx, player_id)
    await _save(tx, seated, [*((line.said, line.typed_as) for line in kept), (said, typed_as)])


@use_case
async def correct(tx: Transaction, line: Message, said: Said) -> None:
    """Its sender has edited this line of their draft."""
    seated = await open_match_of(tx, line.sender_id, line.match_id)
    said = await sending.checked(tx, seated, said)
    draft = await of_player(tx, line.sender_id)
    await discard(tx, line.sender_id)
    await _save(
        tx, seated, [(said if each == line else each.said, each.typed_as) for each in draft]
    )


@use_case
async def send(tx: Transaction, player_id: int, match_id: str, draft_id: str) -> None:
    """All of it, or nothing."""
    await open_match_of(tx, player_id, match_id)
    draft = [line for line in await of_player(tx, player_id) if line.match_id == match_id]
    refuse_if(not draft or draft[-1].id != draft_id, Refusal.DRAFT_GONE)
    await discard(tx, player_id)
    for line in draft:
        await sending.send(tx, player_id, match_id, line.said)


async def discard(tx: Transaction, player_id: int) -> None:
    await messages.remove(tx, *(line.id for line in await of_player(tx, player_id)))


async def _save(
    tx: Transaction, seated: PlayerMatch, lines: Sequence[tuple[Said, int | None]]
) -> None:
    pair, until = (seated.me.player_id, seated.opponent.player_id), tx.now + limits.DRAFT_SECONDS
    for said, typed_as in lines:
        await messages.add(
            tx, seated.match_id, pair, "draft", said, typed_as=typed_as, goes_at=until
        )
