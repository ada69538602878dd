"""Giving everybody back the time in which no process was serving."""

from bot.storage import uptime
from bot.storage.database import Transaction
from bot.usecases import claiming, rounds
from bot.usecases.guard import use_case


@use_case
async def note_uptime(tx: Transaction, *, interrupted: bool) -> None:
    unrecorded = await uptime.note(tx)
    if interrupted and unrecorded > uptime.SHORTEST_OUTAGE:
        await claiming.give_back(tx, unrecorded)
        await rounds.give_back(tx, unrecorded)
