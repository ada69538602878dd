"""One run: the people play while the bot is killed and restarted, and its clock is stepped."""

import asyncio
import time

from bot.playground import TWENTY_A_MINUTE, serve
from tests.chaos import saved
from tests.chaos.checks.verdict import Verdict
from tests.chaos.hosting import hosted
from tests.chaos.mix import scripts_for
from tests.chaos.players.people import Party
from tests.chaos.players.tournaments import Knockout, RoundRobin
from tests.chaos.upsets import Progress, Upsets
from tests.chaos.weather import Weather
from tests.chaos.witness import Witness

_REPORT_EVERY_SECONDS = 30


async def run(plan, folder):
    """Returns the verdict. Raises BotEndedError."""
    began, verdict = time.monotonic(), Verdict()
    telegram = Witness(plan.chance("repeats"))
    telegram.fault = Weather(plan, telegram.faults)
    scripts = list(scripts_for(plan))
    progress = Progress()
    lane = progress.add_lane(sum(script.fewest_turns for script in scripts))
    async with serve(telegram) as url, hosted(plan, folder, telegram, url) as hosting:
        parties = [
            Party(number, script, plan, telegram, hosting, lane)
            for number, script in enumerate(scripts)
        ]
        cups = [kind(plan, telegram, hosting, progress) for kind in (Knockout, RoundRobin)]
        playing = asyncio.gather(_play(plan, parties, lane), *(cup.play() for cup in cups))
        everybody = [*parties, *cups]
        reporting = asyncio.create_task(_report(began, progress, everybody, verdict.counts))
        try:
            async with asyncio.timeout(plan.seconds):
                await Upsets(plan, telegram, hosting, verdict.counts).during(playing, progress)
                await hosting.until(playing.done)
                playing.result()
                await _drain(plan, telegram, hosting, verdict)
        except TimeoutError:
            verdict.note("run", "time", [f"not over after {plan.seconds} s"])
        finally:
            playing.cancel()
            reporting.cancel()
            hosting.kill()
        if (kills := verdict.counts["kills"]) < plan.kills:
            verdict.note("run", "kills", [f"play ended after {kills} of {plan.kills}"])
        verdict.judge(telegram, hosting, parties, *cups)
    verdict.counts["seconds"] = round(time.monotonic() - began)
    return verdict


async def _play(plan, parties, lane):
    def length(party):
        script = party.script
        slow = plan.allowance(party.number, script) == TWENTY_A_MINUTE
        deals = 3 if script.target and not script.turns else 1
        return script.fewest_turns * deals * (1.5 if slow or script.level else 1)

    # The longest go first, so that the run does not end by waiting for them alone.
    waiting = iter(sorted(parties, key=length, reverse=True))

    async def one_after_another():
        for party in waiting:
            await party.play()

    await asyncio.gather(*(one_after_another() for _ in range(plan.at_once)))
    lane.close()


async def _drain(plan, telegram, hosting, verdict):
    def is_idle():
        return not (telegram.pending or saved.has_work(hosting.database))

    deadline = time.monotonic() + plan.patience
    await hosting.until(lambda: is_idle() or time.monotonic() > deadline)
    if time.monotonic() > deadline:
        verdict.note("stuck", "the bot", [f"still has work {plan.patience} s after the last tap"])


async def _report(began, progress, parties, counts):
    while True:
        await asyncio.sleep(_REPORT_EVERY_SECONDS)
        done = sum(party.parting_screens is not None for party in parties)
        stuck = sum(party.stuck is not None for party in parties)
        print(
            f"{time.monotonic() - began:5.0f} s: {progress.share:.0%} played, "
            f"{counts['kills']} kills, {done} of {len(parties)} parties done, {stuck} stuck",
            flush=True,
        )
