"""Putting every check to every match, and saying what came of it."""

from collections import Counter, defaultdict

from tests.chaos import saved
from tests.chaos.check_moves import moves_tapped, wrong_invitations, wrong_moves
from tests.chaos.check_screens import spare_tables, untruths
from tests.chaos.check_secrets import leaks, log_faults

CHECKS = ("run", "moves", "invitations", "stuck", "screens", "secrets", "log")
_EXAMPLES = 3


class Verdict:
    def __init__(self):
        self.counts = Counter()
        self.faults = Counter()
        self.violations = defaultdict(list)

    def note(self, check, where, findings):
        for finding in dict.fromkeys(findings):
            self.violations[check].append(f"{where}: {finding}")

    def judge(self, telegram, bot, pairs):
        for pair in pairs:
            self._judge_pair(telegram, bot.database, pair)
        self.note("log", bot.log.name, log_faults(bot.log.read_text("utf-8"), telegram.token))
        acts = telegram.updates.acts
        self.counts["updates confirmed"] = sum(act.confirmed for act in acts)
        self.counts["updates never confirmed"] = sum(not act.confirmed for act in acts)
        self.counts["screens and toasts read"] = sum(map(len, telegram.sights.values()))
        self.counts["messages sent twice running"] = telegram.repeated_messages
        self.faults = telegram.faults

    def _judge_pair(self, telegram, database, pair):
        where, host = f"pair {pair.number}", pair.host.id
        acts = [act for phone in pair.phones for act in telegram.updates.by_sender[phone.id]]
        codes = saved.invitations_by(database, host)
        self.note("invitations", where, wrong_invitations(acts, codes, telegram.sights[host]))
        if pair.parting_screens is None:
            self.note("stuck", where, [pair.stuck or "still playing when the run ended"])
        matches = saved.matches_of(database, host)
        if len(matches) != 1:
            self.note("invitations", where, [f"{len(matches)} matches were started"])
            return
        [match] = matches
        self.counts["matches finished" if match.states[-1].over else "matches left open"] += 1
        self.counts["moves"] += len(match.moves)
        tapped = moves_tapped(match, acts)
        self.note("moves", where, wrong_moves(match, tapped))
        final = pair.screens()
        for phone, *looks in zip(pair.phones, pair.parting_screens or final, final, strict=True):
            found = (fault for look in looks for fault in untruths(match, phone.id, look))
            self.note("screens", phone.name, found)
            sights = telegram.sights[phone.id]
            self.note("secrets", phone.name, leaks(match, phone.id, sights, tapped))
            self.counts["duplicate tables left"] += len(spare_tables(match, looks[-1]))

    def lines(self):
        yield from (f"{count:>7}  {name}" for name, count in self.counts.items())
        yield "Trouble"
        yield from (f"{count:>7}  {name}" for name, count in sorted(self.faults.items()))
        yield "Violations"
        for check in CHECKS:
            found = self.violations.get(check, [])
            yield f"{len(found):>7}  {check}"
            yield from (f"           {example}" for example in found[:_EXAMPLES])
