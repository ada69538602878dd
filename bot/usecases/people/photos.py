"""Who may see whose Telegram photo."""

from bot.model.people import photo_key
from bot.storage import bans, blocks, circles, players, tallies
from bot.storage.core.database import Transaction
from bot.usecases.circles import member_checks


async def owner_for(tx: Transaction, viewer_id: int, key: str) -> int | None:
    """Whose photo the key names, if the viewer may see it now.

    An opponent is someone they have sat down with, which takes the consent of both. In a circle,
    only those who have chosen to play there are seen.
    """
    met, groups = await tallies.opponents(tx, viewer_id), await circles.fellows(tx, viewer_id)
    known = {viewer_id, *met, *groups}
    owner_id = next((each for each in known if photo_key(tx.hosting.secret, each) == key), None)
    if owner_id is None or (owner := await players.find(tx, owner_id)) is None:
        return None
    if owner_id == viewer_id:
        return owner_id
    if (
        not owner.preferences.photo
        or await bans.has(tx, owner_id)
        or viewer_id in await blocks.of_player(tx, owner_id)
        or owner_id in await blocks.of_player(tx, viewer_id)
    ):
        return None
    if owner_id in met:
        return owner_id
    for group_id in groups[owner_id]:
        if await member_checks.is_member(tx, group_id, viewer_id):
            return owner_id
    return None
