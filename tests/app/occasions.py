"""Short ways to a group's match, a tournament's, and a deal of the day."""

GROUP = -100
SEALED_SECONDS = 3600


async def enrol(club, person, group=GROUP):
    """Telegram knows no such group, so they count as a member by an act there."""
    await person.say("/start")
    await club.write(
        "INSERT INTO members (group_id, player_id, present, plays, alerts, acted_at)"
        f" VALUES ({group}, {person.phone.id}, true, false, false, {club.clock()})"
    )


async def open_to_watchers(club, *watchers):
    """Every match so far."""
    await club.write(f"UPDATE matches SET group_id = {GROUP}")
    for watcher in watchers:
        await enrol(club, watcher)


async def begin_daily(club, person):
    """Its midnight is moved to an hour from now."""
    await person.say("/daily")
    await club.write(f"UPDATE matches SET sealed_until = {club.clock() + SEALED_SECONDS}")


async def lose_on_time(club, seat):
    """The one match, as a tournament's deadline leaves it."""
    await club.write(
        f"UPDATE matches SET kind = 'tournament', tournament_id = 'cup',"
        f" forfeited = {seat}, winner = {1 - seat},"
        f" turn = NULL, finished_at = {club.clock()}"
    )
