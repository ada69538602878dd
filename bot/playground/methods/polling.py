"""Getting updates. There is never a webhook."""

from bot.playground.telegram import Telegram
from bot.playground.wire import Json, present


async def get_updates(
    telegram: Telegram,
    *,
    offset: int = 0,
    limit: int = 100,
    timeout: int = 0,  # noqa: ASYNC109
    allowed_updates: list[str] | None = None,
) -> list[Json]:
    if allowed_updates is not None:
        telegram.updates.allowed = allowed_updates
    return await telegram.updates.poll(offset, limit, timeout)


def delete_webhook(telegram: Telegram, *, drop_pending_updates: bool = False) -> bool:
    if drop_pending_updates:
        telegram.updates.clear()
    return True


def get_webhook_info(telegram: Telegram) -> Json:
    return present(
        url="",
        has_custom_certificate=False,
        pending_update_count=len(telegram.pending),
        allowed_updates=telegram.updates.allowed or None,
    )
