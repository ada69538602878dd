"""Kills and steps of the clock, spread over the turns so that each meets traffic on any machine."""

import asyncio
import math
from functools import partial

from tests.chaos.clock import STEPS
from tests.chaos.players.pages import APP_ANSWER

# Work follows these calls, so a kill soon after one is likely to land inside it.
_BUSY_MOMENTS = ("answerCallbackQuery", "sendMessage", "sendPhoto", "editMessageMedia")
# A kill straight after one would lose a move that was answered too soon.
_IN_THE_APP = (APP_ANSWER,) * 2
_WHEN_POLLING = ("getUpdates",) * 3
# Shares of the turns. In the gaps a bot lives long enough for a call to time out.
_STORMS = ((0, 0.28), (0.34, 0.62), (0.68, 0.94))
_LEAD = 0.05


class Progress:
    """That of the slowest lane, so that the upsets last as long as each of them."""

    def __init__(self):
        self.limit = math.inf
        self._lanes = []

    def add_lane(self, turns):
        self._lanes.append(Lane(self, turns))
        return self._lanes[-1]

    @property
    def share(self):
        return min(lane.share for lane in self._lanes)


class Lane:
    """Counts the turns that are sure to be played, and keeps them from outrunning the upsets."""

    def __init__(self, progress, total):
        self.turns = 0
        self._progress, self._total = progress, total

    @property
    def share(self):
        return self.turns / self._total

    async def let_play(self):
        while True:
            if self.share < self._progress.limit:
                return
            await asyncio.sleep(0.1)

    def close(self):
        """The turns that stuck people never took must not hold up the other lane."""
        self.turns = self._total


class Upsets:
    def __init__(self, plan, telegram, hosting, counts):
        self._plan, self._telegram, self._hosting, self._counts = plan, telegram, hosting, counts
        self._chance = plan.chance("upsets")

    async def during(self, playing, progress):
        await self._hosting.until(lambda: self._telegram.openings)
        for share, upset in sorted(self._schedule(), key=lambda entry: entry[0]):
            progress.limit = share + _LEAD
            await self._hosting.until(lambda due=share: playing.done() or progress.share >= due)
            if playing.done():
                break
            await upset()
        progress.limit = math.inf

    def _schedule(self):
        plan, chance = self._plan, self._chance
        shares = sorted(chance.uniform(*chance.choice(_STORMS)) for _ in range(plan.kills))
        kills = [(share, partial(self._kill, number)) for number, share in enumerate(shares)]
        # Counted from the end: the last is an hour back, which no later step forward can mend.
        for left in range(plan.steps):
            kind = list(STEPS)[-1 - left % len(STEPS)]
            share = 0.85 * (plan.steps - left) / (plan.steps + 0.5)
            # Each kind comes both ways, in turn.
            if (left + left // len(STEPS)) % 2 and kills:
                nearest = min(kills, key=lambda kill, share=share: abs(kill[0] - share))
                kills.remove(nearest)
                yield share, partial(nearest[1], step=kind)
            else:
                yield share, partial(self._step, kind, "while running")
        yield from kills

    async def _step(self, kind, when):
        self._hosting.clock.step(kind, self._chance)
        self._counts[f"clock steps {when}"] += 1
        self._telegram.faults[f"clock {kind}"] += 1

    async def _kill(self, number, step=None):
        telegram, chance, workers = self._telegram, self._chance, self._hosting.workers
        moments = _BUSY_MOMENTS + _IN_THE_APP + (() if self._plan.postgres else _WHEN_POLLING)
        moment = chance.choice(moments)
        await telegram.next_moment(moment, seconds=0.3)
        if moment != APP_ANSWER:
            await asyncio.sleep(chance.uniform(0, 0.03))
        victims = workers if number % 7 == 1 else [chance.choice(workers)]
        for worker in victims:
            worker.check_alive()
            worker.kill()
        self._counts["kills"] += 1
        if victims[1:]:
            self._counts["kills of both workers"] += 1
        if step:
            await self._step(step, "across a restart")
        ready = telegram.openings + len(victims)
        for worker in victims:
            worker.start()
        # Now and then the next kill may find the bot still starting.
        if chance.random() < 0.9:
            await self._hosting.until(lambda: telegram.openings >= ready)
