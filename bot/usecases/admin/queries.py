"""What an admin may read, and the one thing that everybody may: an announcement."""

from bot.model.admin import Hosting, Overview, PeopleList, Person, Status
from bot.model.announcements import Announcement, State
from bot.model.people import Player
from bot.storage import bans, match_lists, players
from bot.storage.admin import announcements, overview
from bot.storage.core.database import Transaction
from bot.usecases.admin import access
from bot.usecases.admin.announcing import insiders
from bot.usecases.guard import Context, is_listed, long_query
from bot.usecases.refusals import Refusal, RefusedError, refuse_if

Host = Context | Hosting
"""Either knows who the admins are."""


@long_query
async def figures(
    tx: Transaction, host: Host, admin: Player
) -> tuple[Overview, list[Announcement]]:
    """With the announcements that are going out."""
    _check_admin(host, admin)
    return await overview.overview(tx, host.zone), await announcements.sending(tx)


@long_query
async def people(
    tx: Transaction, host: Host, admin: Player, which: PeopleList, most: int, skip: int
) -> list[tuple[int, str | None]]:
    _check_admin(host, admin)
    return await overview.people(tx, which, most, skip)


async def person(tx: Transaction, host: Host, admin: Player, who: int | str) -> Person:
    """By id, or by username."""
    _check_admin(host, admin)
    if isinstance(who, str):
        if (known := await players.by_username(tx, who.lower())) is None:
            raise RefusedError(Refusal.UNKNOWN_PERSON)
        who = known.id
    access.check_person_id(who)
    player = await players.find(tx, who)
    status: Status = "unknown"
    if await bans.has(tx, who):
        status = "banned"
    elif who in host.admins:
        status = "admin"
    elif player:
        status = "member" if is_listed(player, host.members) else player.admission or "guest"
    playing = len(await match_lists.open_except_practice(tx, who))
    name, username = (player.name, player.username) if player else (None, None)
    return Person(who, name, username, status, playing)


@long_query
async def announcement(
    tx: Transaction, host: Hosting, admin: Player, announcement_id: str
) -> tuple[Announcement, int] | None:
    """With the number of people who would get a draft, or have had any other."""
    _check_admin(host, admin)
    if (found := await announcements.find(tx, announcement_id)) is None:
        return None
    draft = found.state is State.DRAFT
    return found, await announcements.count_readers(tx, insiders(host)) if draft else found.sent


async def announced(tx: Transaction, announcement_id: str) -> str | None:
    found = await announcements.find(tx, announcement_id)
    return found.text if found else None


def _check_admin(host: Host, player: Player) -> None:
    refuse_if(player.id not in host.admins, Refusal.NOT_ADMIN)
