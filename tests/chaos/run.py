"""One run: the people play while the bot is killed and restarted."""

import asyncio
import time

from bot.playground import TWENTY_A_MINUTE, serve
from tests.chaos import saved
from tests.chaos.people import Pair
from tests.chaos.process import BotProcess
from tests.chaos.verdict import Verdict
from tests.chaos.weather import Weather
from tests.chaos.witness import Witness

# Work follows these calls, so a kill soon after one is likely to land inside it.
_BUSY_MOMENTS = ("getUpdates", "getUpdates", "answerCallbackQuery", "sendMessage")


async def run(plan, folder):
    """Returns the verdict. Raises BotEndedError."""
    began, verdict = time.monotonic(), Verdict()
    telegram = Witness(plan.chance("repeats"))
    telegram.fault = Weather(plan, telegram.faults)
    async with serve(telegram) as url:
        bot = BotProcess(plan, folder, url, telegram.token)
        pairs = [Pair(number, plan, telegram, bot.database) for number in range(plan.matches)]
        bot.start()
        playing = asyncio.create_task(_play(plan, pairs))
        try:
            async with asyncio.timeout(plan.seconds):
                await _kill_during(playing, plan, telegram, bot, pairs, verdict.counts)
                await _until(bot, playing.done)
                playing.result()
                await _until(bot, lambda: not (telegram.pending or saved.has_work(bot.database)))
        except TimeoutError:
            verdict.note("run", "time", [f"not over after {plan.seconds} s"])
        finally:
            playing.cancel()
            bot.kill()
        if (kills := verdict.counts["kills"]) < plan.kills:
            verdict.note("run", "kills", [f"play ended after {kills} of {plan.kills}"])
        verdict.judge(telegram, bot, pairs)
    verdict.counts["seconds"] = round(time.monotonic() - began)
    return verdict


async def _play(plan, pairs):
    # The slowest chats go first, so that the run does not end by waiting for them alone.
    waiting = iter(sorted(pairs, key=lambda pair: plan.allowance(pair.number) != TWENTY_A_MINUTE))

    async def one_after_another():
        for pair in waiting:
            await pair.play()

    await asyncio.gather(*(one_after_another() for _ in range(plan.at_once)))


async def _kill_during(playing, plan, telegram, bot, pairs, counts):
    """Kills are spread over the turns, not over time, so each meets traffic on any machine."""
    chance = plan.chance("kills")
    await _until(bot, lambda: telegram.polls)
    for turns in sorted(chance.uniform(0, 0.8 * plan.fewest_turns) for _ in range(plan.kills)):
        await _until(bot, lambda due=turns: playing.done() or sum(p.turns for p in pairs) >= due)
        if playing.done():
            return
        await telegram.next_call(chance.choice(_BUSY_MOMENTS), seconds=0.5)
        await asyncio.sleep(chance.uniform(0, 0.03))
        bot.check_alive()
        bot.kill()
        counts["kills"] += 1
        bot.start()
        # Now and then the next kill may find the bot still starting.
        if chance.random() < 0.9:
            polls = telegram.polls
            await _until(bot, lambda before=polls: telegram.polls > before)


async def _until(bot, condition):
    """The run's own time limit bounds this."""
    while not condition():
        bot.check_alive()
        await asyncio.sleep(0.05)
