"""Turning a plain match into a group's, a tournament's or a deal of the day."""

from bot.storage.players import DAILY

GROUP = -100
SEALED_SECONDS = 3600


async def enrol(club, person, group=GROUP):
    await person.say("/start")
    await club.write(
        "INSERT INTO members (group_id, player_id, present, plays, alerts)"
        f" VALUES ({group}, {person.phone.id}, true, false, false)"
    )


async def open_to_watchers(club, *watchers):
    """Every match so far."""
    await club.write(f"UPDATE matches SET group_id = {GROUP}")
    for watcher in watchers:
        await enrol(club, watcher)


async def make_daily(club):
    """The one match, which is against the computer."""
    await club.settle()
    await club.write(f"UPDATE seats SET player_id = {DAILY} WHERE player_id < 0")
    await club.write(f"UPDATE matches SET sealed_until = {club.clock() + SEALED_SECONDS}")


async def lose_on_time(club, seat):
    """The one match, as a tournament's deadline leaves it."""
    await club.write(
        f"UPDATE matches SET tournament_id = 'cup', forfeited = {seat}, winner = {1 - seat},"
        f" turn = NULL, finished_at = {club.clock()}"
    )
