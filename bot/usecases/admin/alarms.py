"""Counting incidents, and telling the admins of each topic's first in a day."""

from bot.clock import day_of
from bot.incidents import Incident, Topic
from bot.model.changes import AlarmRaised
from bot.storage.admin import incident_counts
from bot.storage.core.database import Transaction
from bot.usecases.guard import use_case


@use_case
async def record_incidents(tx: Transaction, incidents: list[Incident]) -> None:
    today = day_of(tx.now, tx.hosting.zone)
    for topic in Topic:
        alike = [incident for incident in incidents if incident.topic is topic]
        if alike and await incident_counts.add(tx, today, topic, len(alike)) == 0:
            await tx.record(AlarmRaised(tx.hosting.admins, topic, alike[0].part))
