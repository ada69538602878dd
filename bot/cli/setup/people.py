"""Setup's steps about people: the admin, and who may play."""

import asyncio
from functools import partial

from bot.chat.setup.host import Opener, wait_for_opener
from bot.cli.serve import explaining_failures
from bot.cli.setup.wizard import Wizard
from bot.config import Settings
from bot.model import links
from bot.storage.chat import inbox
from bot.storage.chat.inbox import Arrival
from bot.storage.core.database import Database
from bot.storage.core.migrate import migrate
from bot.workers.retrying import retrying, transact

_LINK_MINUTES = 15
_EVERYBODY, _LET_IN = 1, 2


def meet_admin(wizard: Wizard, username: str) -> Opener | None:
    """Those who are admins already stay so."""
    terminal, settings = wizard.terminal, wizard.settings
    terminal.heading("setup-admin")
    if not (wizard.first_time or terminal.confirm("setup-ask-admin")):
        return None
    wizard.draft.check_free_to_change("PINNACOLO_ADMINS")
    wizard.pause()
    payload = links.setup_payload()
    terminal.say("setup-open-link")
    terminal.qr_code(link := links.start(username, payload))
    terminal.say("setup-link", link=link)
    waiting = wait_for_opener(settings, payload, partial(keep_for_the_bot, settings))
    try:
        with explaining_failures(settings):
            opener = wizard.ask_telegram(asyncio.wait_for(waiting, 60 * _LINK_MINUTES))
    except TimeoutError:
        raise terminal.refusal("setup-link-expired", minutes=_LINK_MINUTES) from None
    admins = settings.pinnacolo_admins | {opener.person.id}
    wizard.draft.change({"PINNACOLO_ADMINS": _listed(admins)})
    terminal.say("setup-admin-is", person=opener.person.name, id=opener.person.id)
    return opener


async def keep_for_the_bot(settings: Settings, arrivals: list[Arrival]) -> None:
    database = Database(settings.database_url)
    try:
        await retrying("open the database", partial(migrate, database))
        await transact("save updates", database.writing, inbox.add, arrivals)
    finally:
        await database.close()


def choose_players(wizard: Wizard) -> None:
    terminal, settings = wizard.terminal, wizard.settings
    if terminal.unattended:
        return
    terminal.heading("setup-players")
    terminal.say("setup-players-choices")
    before = _LET_IN if settings.pinnacolo_allowed_users else _EVERYBODY
    if (chosen := terminal.choose("setup-ask-players", 2, before)) != before:
        allowed = _listed(settings.pinnacolo_admins) if chosen == _LET_IN else ""
        wizard.draft.change({"PINNACOLO_ALLOWED_USERS": allowed})


def _listed(ids: frozenset[int]) -> str:
    return ",".join(map(str, sorted(ids)))
