"""The size and tempo of a run."""

from dataclasses import dataclass
from random import Random

from bot.playground import ONE_A_SECOND, TWENTY_A_MINUTE


@dataclass(frozen=True)
class Plan:
    """A `brief` run leaves out what takes long: slow pacing, long waits and most endings."""

    seed: int
    matches: int
    kills: int
    steps: int
    brief: bool = False
    pictures: bool = False
    postgres: bool = False
    without: str | None = None

    @property
    def at_once(self):
        """With many more, a busy bot is too slow for any chat to reach its allowance.

        On PostgreSQL, some are always waiting for a dead worker's leases to run out.
        """
        return 60 if self.postgres else 40

    @property
    def entrants(self):
        return 4 if self.brief else 16

    @property
    def patience(self):
        """Seconds for which a party waits on a bot that still has work for them."""
        return 60 if self.brief else 180

    @property
    def seconds(self):
        return (150 if self.brief else 600) + 6 * (self.matches + self.kills) + 15 * self.entrants

    @property
    def tap_guard(self):
        return 0.02 if self.brief else 0.5

    @property
    def turns_between_switches(self):
        """A player's own. Each return to the chat waits a few seconds for it to catch up."""
        return 9 if self.brief else 5

    @property
    def settings(self):
        own = {
            "PINNACOLO_TAP_GUARD_MS": str(self.tap_guard * 1000),
            # At the usual 30 a second, the run would spend its time waiting.
            "PINNACOLO_GLOBAL_RATE": "300",
        }
        # Not unlimited, since the pace is what a step of the clock upsets.
        return own | ({"PINNACOLO_CHAT_RATE": "50"} if self.brief else {})

    def chance(self, purpose):
        """A stream for each purpose, so that one's timing does not shift another's choices."""
        return Random(f"{self.seed} {purpose}")

    def allowance(self, number, script):
        """The tight ones go to short scripts, or the run would end by waiting for them alone."""
        short = script.turns and not script.rematch
        if self.brief:
            return (ONE_A_SECOND, TWENTY_A_MINUTE)[number % 2] if short else None
        return TWENTY_A_MINUTE if short and number % 3 else ONE_A_SECOND
