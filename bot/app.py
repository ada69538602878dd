"""The one place where the parts are wired together."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from random import Random, SystemRandom

from bot.chat.api.errors import keep_calling
from bot.chat.api.pace import Pace
from bot.chat.api.profile import describe, register_commands
from bot.chat.api.transport import client
from bot.chat.handlers.changes import show_change
from bot.chat.handlers.request import BotContext
from bot.chat.inbound.dispatcher import Dispatcher
from bot.chat.inbound.polling import poll
from bot.chat.inbound.webhook import Webhook
from bot.chat.outbound.courier import Courier
from bot.config import Settings
from bot.model.preferences import Preferences
from bot.storage.database import Database
from bot.storage.migrate import migrate
from bot.web.server import serving
from bot.workers.retrying import retrying
from bot.workers.thinker import Thinker
from bot.workers.timers import run_timers, sweep
from bot.workers.uptime import Uptime

log = logging.getLogger(__name__)


async def run_bot(
    settings: Settings, *, clock: Callable[[], float] = time.time, chance: Random | None = None
) -> None:
    """Run until cancelled. Tests pass their own `clock`, and a seeded `chance`."""
    assert settings.telegram_bot_token is not None
    async with AsyncExitStack() as stack:
        database = Database(settings.database_url, clock)
        stack.push_async_callback(database.close)
        database.listeners.append(show_change)
        await retrying("open the database", partial(migrate, database))
        # After a long stop Telegram may reuse old ids, which must not pass for duplicates.
        await sweep(database)

        bot = client(settings.telegram_bot_token.get_secret_value(), settings.telegram_api_url)
        stack.push_async_callback(bot.request.shutdown)
        await keep_calling("reach Telegram", bot.initialize)
        log.info("Playing as @%s.", bot.username)

        context = BotContext(
            chance=chance or SystemRandom(),
            members=settings.pinnacolo_allowed_users,
            newcomers=Preferences(pictures=settings.pinnacolo_pictures),
            bot_username=bot.username,
            tap_guard=settings.pinnacolo_tap_guard_ms / 1000,
        )
        dispatcher, thinker = Dispatcher(bot, database, context), Thinker(database, context)
        chat_pace = Pace(settings.pinnacolo_chat_rate)
        courier = Courier(bot, database, chat_pace, settings.pinnacolo_global_rate, settings.tz)
        database.followers.append(thinker.follow)

        uptime = Uptime(database)
        receive = partial(poll, bot, dispatcher, uptime)
        if url := settings.pinnacolo_webhook_url:
            assert settings.pinnacolo_webhook_secret is not None
            secret = settings.pinnacolo_webhook_secret.get_secret_value()
            webhook = Webhook(url, secret, dispatcher, clock)
            health = {"intake": webhook.heartbeat, "handling": dispatcher.heartbeat}
            health["delivery"] = courier.heartbeat
            server = serving(settings.pinnacolo_listen, settings.port, [webhook.route], health)
            await stack.enter_async_context(server)
            receive = partial(webhook.run, bot, uptime)

        async with asyncio.TaskGroup() as parts:
            parts.create_task(keep_calling("register commands", partial(register_commands, bot)))
            parts.create_task(keep_calling("set the description", partial(describe, bot)))
            parts.create_task(database.claims.keep())
            parts.create_task(receive())
            parts.create_task(dispatcher.run())
            parts.create_task(courier.run())
            parts.create_task(thinker.run())
            parts.create_task(run_timers(database, uptime))
