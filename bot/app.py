"""The one place where the parts are wired together."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from random import Random, SystemRandom
from typing import NamedTuple

from yarl import URL

from bot.chat.api.errors import keep_calling
from bot.chat.api.members import ask_if_admin, ask_if_member
from bot.chat.api.photos import fetch_photo
from bot.chat.api.profile import describe, register_commands, set_menu_button
from bot.chat.api.sharing import Sharing
from bot.chat.api.transport import Transport, client
from bot.chat.handlers.changes import show_change
from bot.chat.inbound.dispatcher import Dispatcher
from bot.chat.inbound.polling import Poller
from bot.chat.inbound.webhook import Webhook
from bot.chat.outbound.announcer import Announcer
from bot.chat.outbound.courier import Courier
from bot.clock import SYSTEM_CLOCK, Clock
from bot.config import Settings
from bot.incidents import Incidents
from bot.model.hosting import Hosting
from bot.model.pace import Pace
from bot.model.people import Preferences
from bot.storage.admin import owner
from bot.storage.core.database import Database, is_sqlite
from bot.storage.core.migrate import migrate
from bot.storage.core.sqlite.copies import Copies
from bot.usecases.admin import handover
from bot.web.api import api_routes
from bot.web.door import sign_in
from bot.web.gate import Gate
from bot.web.live import live_route
from bot.web.server import LARGEST_BODY, serving
from bot.web.signals import signal_change
from bot.web.static import Page
from bot.workers.alarms import Alarms
from bot.workers.backups import Backups
from bot.workers.containing import keep_running, skipping_damaged
from bot.workers.loop import Loop
from bot.workers.match_log import log_match
from bot.workers.memberships import Memberships
from bot.workers.old_copies import OldCopies
from bot.workers.photos import Photos
from bot.workers.processes import Processes
from bot.workers.retrying import retrying, transact
from bot.workers.thinker import Thinker
from bot.workers.timers import Timers
from bot.workers.uptime import Uptime
from bot.workers.watchdog import Watchdog

log = logging.getLogger(__name__)


class Started(NamedTuple):
    """`parts` are the loops that `/health` reports on, by its names for them."""

    username: str
    database: Database
    parts: dict[str, Loop]


async def run_bot(
    settings: Settings,
    *,
    adopt: bool = False,
    clock: Clock = SYSTEM_CLOCK,
    chance: Random | None = None,
    transport: Transport | None = None,
    processes: Callable[[Incidents], Processes] = Processes,
    on_ready: Callable[[Started], None] | None = None,
) -> None:
    """Run until cancelled. Tests pass their own `clock`, `chance`, `transport` and `processes`.

    To `adopt` is to take over another bot's database.
    `on_ready` is called once nothing stands in the way of playing.
    """
    assert settings.bot_id is not None
    async with AsyncExitStack() as stack:
        database = Database(settings.database_url, clock)
        stack.push_async_callback(database.close)
        database.listeners.append(show_change)
        database.followers.append(log_match)
        await retrying("open the database", partial(migrate, database))
        if not adopt:
            await transact("open the database", database.reading, owner.check, settings.bot_id)

        bot, token = client(settings, transport), settings.token
        stack.push_async_callback(bot.request.shutdown)
        memberships = Memberships(database, partial(ask_if_member, bot), partial(ask_if_admin, bot))
        uptime = Uptime(database)
        parts: dict[str, Loop] = {}
        copies = Copies.of(settings.database_url, settings.pinnacolo_backups)
        old_copies, backups = OldCopies(database, copies, uptime), None
        if copies and copies.folder:
            backups = Backups(database, copies, old_copies.look_again)
        database.hosting = _hosting(settings, chance, backups, parts)
        timers = Timers(database, uptime, memberships)
        await timers.start()
        await keep_calling("reach Telegram", bot.initialize)
        # Only now, so that a mistyped token takes over nothing.
        for take in (handover.adopt, owner.take) if adopt else (owner.take,):
            taking = partial(transact, "open the database", database.writing, take, settings.bot_id)
            await skipping_damaged(database, taking)
        following = partial(transact, "open the database", database.writing, handover.follow_app)
        await skipping_damaged(database, following)
        log.info("Playing as @%s.", bot.username)

        database.hosting = replace(database.hosting, bot_username=bot.username, secret=token)
        dispatcher = Dispatcher(bot, database, memberships)
        thinker = Thinker(database, processes(database.incidents))
        database.followers.append(thinker.follow)

        routes, menu_button = [], partial(set_menu_button, bot, settings.pinnacolo_app_url)
        work: dict[str, Callable[[], Awaitable[None]]] = {
            "menus": partial(keep_calling, "register commands", partial(register_commands, bot)),
            "profile": partial(keep_calling, "set the description", partial(describe, bot)),
            "menu button": partial(keep_calling, "set the menu button", menu_button),
            "leases": database.leases.keep,
            "watchdog": Watchdog(database.incidents, parts).run,
        }
        if url := settings.pinnacolo_app_url:
            address = URL(url)
            page = Page(address, bot.username, main_app=bool(bot.bot.has_main_web_app))
            photos = Photos(partial(fetch_photo, bot), clock)
            gate = Gate(token, database, memberships, Sharing(bot), photos, page.release)
            routes += [live_route(address.path, gate), *api_routes(address.path, gate)]
            routes += page.routes
            database.listeners.append(signal_change)
            database.followers.append(photos.follow)
            work["photos"] = photos.run
            work["signals"] = partial(database.listen, gate.channels.wake)
        if url := settings.pinnacolo_webhook_url:
            assert settings.pinnacolo_webhook_secret is not None
            secret = settings.pinnacolo_webhook_secret.get_secret_value()
            admit = partial(sign_in, body_bytes=2 * LARGEST_BODY)
            parts["intake"] = webhook = Webhook(url, secret, bot, dispatcher, uptime, clock, admit)
            routes.append(webhook.route)
        else:
            parts["intake"] = Poller(bot, dispatcher, uptime)
        chat_pace, overall_rate = Pace(settings.pinnacolo_chat_rate), settings.pinnacolo_global_rate
        parts["handling"] = dispatcher
        parts["delivery"] = Courier(bot, database, chat_pace, overall_rate, memberships)
        parts["thinking"] = thinker
        parts["timers"] = timers
        parts["announcements"] = Announcer(database, overall_rate)
        parts["alarms"] = Alarms(database)
        parts["copies"] = old_copies
        if backups:
            parts["backups"] = backups
        if routes:
            server = serving(settings.pinnacolo_listen, settings.port, routes, parts)
            await stack.enter_async_context(server)

        async with asyncio.TaskGroup() as tasks:
            for name, run in (work | {name: part.run for name, part in parts.items()}).items():
                tasks.create_task(keep_running(database, name, run))
            if on_ready:
                on_ready(Started(bot.username, database, parts))


def _hosting(
    settings: Settings, chance: Random | None, backups: Backups | None, parts: dict[str, Loop]
) -> Hosting:
    return Hosting(
        chance=chance or SystemRandom(),
        members=settings.pinnacolo_allowed_users,
        admins=settings.pinnacolo_admins,
        newcomers=Preferences(pictures=settings.pinnacolo_pictures),
        zone=settings.tz,
        app_url=settings.pinnacolo_app_url,
        backups="daily" if backups else "off" if is_sqlite(settings.database_url) else "postgres",
        backed_up_at=lambda: backups.made_at if backups else None,
        stalled=lambda: [name for name, part in parts.items() if part.stalled],
        tap_guard=settings.pinnacolo_tap_guard_ms / 1000,
    )
