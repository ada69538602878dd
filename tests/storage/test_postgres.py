import asyncio
import os
import signal
from contextlib import suppress

import pytest
from sqlalchemy import text

from bot.chat.outbound.outcomes import Attempt, record_drop, record_outcome
from bot.chat.outbound.planning import Plan
from bot.chat.presenters.invitations.contacts import UsernameCheck
from bot.chat.presenters.notices import tell
from bot.findings import Verdict
from bot.model.pace import Pace
from bot.model.people import Identity
from bot.storage import players
from bot.storage.chat import chats, inbox, outbox
from bot.storage.chat.inbox import Arrival, State
from bot.storage.core import errors, migrate
from bot.storage.core.database import Database
from bot.storage.core.errors import UnusableDatabaseError
from bot.storage.core.postgres import leases
from bot.storage.core.revisions import known_revisions
from bot.storage.doctor.checkup import check_database
from bot.usecases.matches import ending
from bot.usecases.people import accounts, leaving, reachability
from bot.usecases.refusals import RefusedError
from bot.workers.retrying import transact
from tests.support.loop import until
from tests.support.storage.postgres import BLOCKED, new_database

pytestmark = pytest.mark.postgres


@pytest.fixture
async def rival(database, postgres):
    """Another worker on the same database."""
    rival = Database(postgres, database.clock)
    yield rival
    await rival.close()


async def run(database, statement):
    async with database.writing() as tx:
        await tx.execute(text(statement))


@pytest.mark.process
async def test_work_stops_when_it_is_cancelled_between_any_two_statements(database):
    """On Python 3.11, psycopg before 3.3.6 loses most of these, and the bot would not stop."""

    async def work():
        for _ in range(1000):
            await run(database, "SELECT 1")

    for milliseconds in range(20):
        working = asyncio.create_task(work())
        await asyncio.sleep(milliseconds / 1000)
        working.cancel()
        await asyncio.wait([working])
        assert working.cancelled()


async def test_workers_that_start_together_migrate_once(monkeypatch):
    upgrades, upgrade = [], migrate.upgrade
    monkeypatch.setattr(migrate, "upgrade", lambda c: upgrades.append(upgrade(c)))
    with new_database() as empty:
        await asyncio.gather(*(migrate.migrate(Database(empty)) for _ in range(3)))
    assert len(upgrades) == 1


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "newer release"),
        ("DROP TABLE alembic_version", "another program's"),
    ],
)
async def test_a_database_that_is_not_for_this_release_is_refused(database, spoil, said):
    await run(database, spoil)
    with pytest.raises(UnusableDatabaseError, match=said):
        await migrate.migrate(database)


@pytest.mark.parametrize(
    ("wrong", "said"), [("x", "does not exist"), ("?password=hunter2", "authentication failed")]
)
async def test_a_wrong_address_is_named_and_not_waited_for(postgres, wrong, said):
    with pytest.raises(UnusableDatabaseError, match=said) as refusal:
        await migrate.migrate(Database(postgres + wrong))
    assert "hunter2" not in str(refusal.value)


async def test_an_update_in_one_workers_hands_is_passed_over_and_not_waited_for(database, rival):
    async with database.writing() as tx:
        await inbox.add(tx, [Arrival(1, 1, "")])
        [update] = await inbox.next_for_each_sender(tx)
    async with database.writing() as ours, rival.writing() as theirs:
        await theirs.execute(text("SET LOCAL lock_timeout = 1"))
        assert await inbox.close(ours, update, State.DONE)
        assert not await inbox.close(theirs, update, State.DONE)


async def is_free(database, subject):
    async with database.leases.take(subject) as taken:
        return taken


async def test_a_lease_is_one_workers_until_it_is_given_up_or_runs_out(database, rival):
    async with database.leases.take("chat 1"):
        assert [await is_free(rival, "chat 1"), await is_free(rival, "chat 2")] == [False, True]
    assert await is_free(rival, "chat 1")
    async with database.leases.take("chat 1"):
        await run(database, f"UPDATE leases SET until = until - {leases.LEASE_SECONDS}")
        assert await is_free(rival, "chat 1")


async def test_a_living_worker_renews_its_leases_and_is_counted(database, rival):
    async with database.leases.take("chat 1"), asyncio.TaskGroup() as group:
        await run(database, "UPDATE leases SET until = until - 10")
        keepers = [group.create_task(each.leases.keep()) for each in (database, rival)]
        await asyncio.sleep(leases.RENEW_EVERY_SECONDS + 1)
        assert database.leases.workers == 2
        for keeper in keepers:
            keeper.cancel()
        await run(database, "UPDATE leases SET until = until - 10")
        assert not await is_free(rival, "chat 1")


async def test_a_rematch_that_races_an_erasure_leaves_no_trace_and_no_deadlock(club, caplog):
    for leaves in (True, False) * 2:
        anna, bruno = club.person("Anna"), club.person("Bruno")
        await club.begin(anna, bruno)
        question = await anna.say("/resign")
        await anna.tap(question.buttons[0], question)
        question = await anna.say("/forget")
        hers = anna.tap(question.buttons[0], question) if leaves else anna.tap("Rematch")
        caplog.clear()
        await asyncio.gather(hers, bruno.tap("Rematch"))
        if leaves:
            assert not club.sql("SELECT 1 FROM invitations WHERE guest_id = :a", a=anna.phone.id)
        else:
            assert anna.table
            assert "deadlock" not in caplog.text


async def test_two_people_who_have_challenged_each_other_list_their_games_at_once(
    club, anna, bruno, caplog
):
    for host, guest in ((anna, bruno), (bruno, anna)):
        await guest.say("/start")
        host.phone.share_contact(guest.phone)
    for _ in range(5):
        await asyncio.gather(anna.say("/games"), bruno.say("/games"))
    assert "One challenge" in bruno.last.text
    assert "deadlock" not in caplog.text


async def sent(tx, queue):
    attempt = Attempt(queue.chat, Plan(queue.deliveries, UsernameCheck(), True), tx.now, None, None)
    await record_outcome(tx, attempt, Pace(1))


async def dropped(tx, queue):
    await record_drop(tx, queue.deliveries)


async def starts(tx, chat_id):
    await accounts.meet(tx, Identity(chat_id, "Anna", None, None))


async def blocks(tx, chat_id):
    await reachability.note_reachable(tx, chat_id, False)
    await chats.drop_if_abandoned(tx, chat_id)


@pytest.mark.parametrize("message", [sent, dropped])
@pytest.mark.parametrize(("stranger", "chat_stays"), [(starts, True), (blocks, False)])
async def test_a_stranger_may_act_at_any_point_of_recording_their_last_message(
    database, message, stranger, chat_stays
):
    """Neither transaction is retried, so a deadlock would raise."""

    async def write(late_by, work, *arguments):
        async with database.writing() as tx:
            for _ in range(late_by):
                await tx.execute(text("SELECT 1"))
            await work(tx, *arguments)

    for chat_id, head_start in enumerate(range(-5, 6), start=100):
        await write(0, tell, chat_id, None, "apology")
        async with database.reading() as tx:
            queue = await outbox.ready_for(tx, chat_id)
        await asyncio.gather(
            write(-head_start, message, queue), write(head_start, stranger, chat_id)
        )
        async with database.writing() as tx:
            assert await chats.change(tx, chat_id, picker=None) == chat_stays


@pytest.mark.process
@pytest.mark.parametrize("first", ["forget", "resign"])
async def test_an_erasure_that_races_a_resignation_is_whole(
    club, anna, bruno, carla, monkeypatch, first
):
    """The `first` is held in mid-transaction until the other has ended, or waits for its locks."""
    for opponent in (carla, bruno):
        await club.begin(anna, opponent)
    [(match_id,)] = club.sql("SELECT match_id FROM seats WHERE player_id = :me", me=bruno.phone.id)

    async def forget(tx):
        await leaving.forget(tx, await players.get(tx, anna.phone.id))

    async def resign(tx):
        with suppress(RefusedError):
            await ending.resign(tx, bruno.phone.id, match_id)

    held, rival = (forget, resign) if first == "forget" else (resign, forget)
    owner, step = (leaving, "resign") if first == "forget" else (ending, "conclude")

    async def meet_the_rival(*arguments):
        monkeypatch.setattr(owner, step, real)
        second = race.create_task(transact("race", club.database.writing, rival))
        await until(lambda: second.done() or club.sql(BLOCKED))
        await real(*arguments)

    real = getattr(owner, step)
    monkeypatch.setattr(owner, step, meet_the_rival)
    async with asyncio.TaskGroup() as race:
        await transact("race", club.database.writing, held)
    await club.settle()
    assert not club.sql("SELECT 1 FROM players WHERE name = 'Anna'")
    assert not club.sql("SELECT 1 FROM matches WHERE finished_at IS NULL")
    assert "Former player resigned" in carla.last.text
    assert anna.tables == bruno.tables == []


async def test_a_lease_from_before_the_clock_went_back_has_run_out(database, rival):
    async with database.leases.take("chat 1"):
        assert not await is_free(rival, "chat 1")
        await run(database, "UPDATE leases SET until = until + 3600")
        assert await is_free(rival, "chat 1")


@pytest.mark.process
async def test_a_server_that_stops_answering_is_an_outage(database):
    backend, loop = None, asyncio.get_running_loop()
    try:
        with pytest.raises(errors.StorageUnavailableError, match="no answer"):  # noqa: PT012
            async with database.writing() as tx:
                backend = (await tx.execute(text("SELECT pg_backend_pid()"))).scalar_one()
                os.kill(backend, signal.SIGSTOP)
                loop.call_soon(loop.jump, errors.TRANSACTION_SECONDS)
                await tx.execute(text("SELECT 1"))
        await run(database, "SELECT 1")
    finally:
        os.kill(backend, signal.SIGCONT)


def test_the_doctor_finds_a_sound_database_sound(postgres):
    findings = list(check_database(postgres))
    assert {verdict for verdict, _ in findings} == {Verdict.OK}
    assert f"at revision {known_revisions()[-1]}" in str(findings)
