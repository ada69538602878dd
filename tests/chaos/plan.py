"""The size and tempo of a run."""

from dataclasses import dataclass
from random import Random

from bot.playground import ONE_A_SECOND, TWENTY_A_MINUTE

CARDS_IN_A_DEAL = 48


@dataclass(frozen=True)
class Plan:
    """A `brief` run leaves out what takes long: the bot's pacing, time-outs and slow endings."""

    seed: int
    matches: int
    kills: int
    brief: bool = False
    pictures: bool = False
    without: str | None = None

    at_once = 30
    """With many more, a busy bot is too slow for any chat to reach its allowance."""
    patience = 180
    """Seconds for which a pair waits on a bot that still has work for them."""

    @property
    def seconds(self):
        return 90 if self.brief else 300 + 6 * self.matches + 6 * self.kills

    @property
    def tap_guard(self):
        return 0.02 if self.brief else 0.5

    @property
    def settings(self):
        own = {
            "PINNACOLO_PICTURES": str(self.pictures).lower(),
            "PINNACOLO_TAP_GUARD_MS": str(self.tap_guard * 1000),
            # At the usual 30 a second, the run would spend its time waiting.
            "PINNACOLO_GLOBAL_RATE": "300",
        }
        return own | ({"PINNACOLO_CHAT_RATE": "0"} if self.brief else {})

    def chance(self, purpose):
        """A stream for each purpose, so that one's timing does not shift another's choices."""
        return Random(f"{self.seed} {purpose}")

    def turns(self, pair):
        """After how many turns a pair walks away, or None if they play to the end."""
        if pair % 3 != 2 if self.brief else pair % 5 == 4:
            return self.chance(f"turns {pair}").randint(4, 9 if self.brief else CARDS_IN_A_DEAL - 1)
        return None

    def allowance(self, pair):
        if self.brief:
            return (ONE_A_SECOND, TWENTY_A_MINUTE, None)[pair % 3]
        return TWENTY_A_MINUTE if pair % 4 == 1 else ONE_A_SECOND

    @property
    def fewest_turns(self):
        return sum(self.turns(pair) or CARDS_IN_A_DEAL for pair in range(self.matches))
