"""What an admin may read, and the one thing that everybody may: an announcement."""

from bot.model.admin import Overview, PeopleList, Person, Status
from bot.model.announcements import Announcement, State
from bot.model.people import Player
from bot.storage import bans, match_lists, players
from bot.storage.admin import announcements, overview
from bot.storage.core.database import Transaction
from bot.usecases.admin import access
from bot.usecases.guard import check_admin, long_query
from bot.usecases.refusals import Refusal, RefusedError


@long_query
async def figures(tx: Transaction, admin: Player) -> tuple[Overview, list[Announcement]]:
    """With the announcements that are going out."""
    check_admin(tx, admin)
    return await overview.overview(tx), await announcements.sending(tx)


@long_query
async def people(
    tx: Transaction, admin: Player, which: PeopleList, most: int, skip: int
) -> list[tuple[int, str | None]]:
    check_admin(tx, admin)
    return await overview.people(tx, which, most, skip)


async def person(tx: Transaction, admin: Player, who: int | str) -> Person:
    """By id, or by username."""
    check_admin(tx, admin)
    if isinstance(who, str):
        if (known := await players.by_username(tx, who.lower())) is None:
            raise RefusedError(Refusal.UNKNOWN_PERSON)
        who = known.id
    access.check_person_id(who)
    player = await players.find(tx, who)
    status: Status = "unknown"
    if await bans.has(tx, who):
        status = "banned"
    elif who in tx.hosting.admins:
        status = "admin"
    elif player:
        status = "member" if tx.hosting.lists(player) else player.admission or "guest"
    playing = len(await match_lists.open_that_count(tx, who))
    name, username = (player.name, player.username) if player else (None, None)
    return Person(who, name, username, status, playing)


@long_query
async def announcement(
    tx: Transaction, admin: Player, announcement_id: str
) -> tuple[Announcement, int] | None:
    """With the number of people who would get a draft, or have had any other."""
    check_admin(tx, admin)
    if (found := await announcements.find(tx, announcement_id)) is None:
        return None
    draft = found.state is State.DRAFT
    return found, await announcements.count_readers(
        tx, tx.hosting.insiders
    ) if draft else found.sent


async def announced(tx: Transaction, announcement_id: str) -> str | None:
    found = await announcements.find(tx, announcement_id)
    return found.text if found else None
