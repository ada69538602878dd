"""Putting every check to every party, and saying what came of it."""

import math
from collections import Counter, defaultdict
from itertools import filterfalse

from bot.chat.screens.actions import ConfirmLeave, Erase
from bot.model.built_in import ERASED
from tests.chaos import saved
from tests.chaos.checks import tournament
from tests.chaos.checks.app import app_leaks, untrue_views, wrong_answers
from tests.chaos.checks.erasure import contents_of, erasure_faults, wrong_ending
from tests.chaos.checks.history import History
from tests.chaos.checks.moves import first_wrong_move, moves_due, wrong_invitations, wrong_matches
from tests.chaos.checks.pictures import wrong_last_picture, wrong_pictures
from tests.chaos.checks.screens import left_behind, spare_tables, untruths
from tests.chaos.checks.secrets import DELIVERY_STALLED, group_leaks, leaks, log_faults
from tests.chaos.reading import action_of, may_follow_a_result

_OF_PLAY = ("run", "moves", "computer", "invitations", "stuck")
_OF_THE_APP = ("answers", "views", "app secrets", "channels")
_OF_THE_CHAT = ("screens", "pictures", "secrets")
_OF_THE_GROUP = ("tournament", "ratings", "group card")
CHECKS = (*_OF_PLAY, *_OF_THE_CHAT, *_OF_THE_APP, *_OF_THE_GROUP, "erasure", "log")
_EXAMPLES = 5


class Verdict:
    def __init__(self):
        self.counts = Counter()
        self.faults = Counter()
        self.violations = defaultdict(list)

    def note(self, check, where, findings):
        for finding in dict.fromkeys(findings):
            self.violations[check].append(f"{where}: {finding}")

    def judge(self, telegram, hosting, parties, knockout, round_robin):
        contents = contents_of(hosting.database)
        for party in parties:
            self._judge_party(telegram, hosting, party)
            if party.before_erasure:
                self.note("erasure", party.leaver.name, erasure_faults(party.leaver, contents))
        self._judge_knockout(telegram, hosting, knockout)
        self._judge_round_robin(telegram, hosting, round_robin)
        log = hosting.log.read_text("utf-8")
        self.note("log", hosting.log.name, log_faults(log, telegram.token))
        self.counts["stalls of delivery reported"] = log.count(DELIVERY_STALLED)
        acts = telegram.updates.acts
        sights = [sight for seen in telegram.sights.values() for sight in seen]
        self.counts["updates confirmed"] = sum(act.confirmed for act in acts)
        self.counts["updates never confirmed"] = sum(not act.confirmed for act in acts)
        self.counts["screens and toasts read"] = len(sights)
        self.counts["pictures read"] = sum(sight.picture is not None for sight in sights)
        self.counts["messages sent twice running"] = telegram.repeated_messages
        cups = knockout, *knockout.boards, round_robin, *round_robin.boards
        waits = (each.watch.longest for each in (*parties, *cups))
        self.counts["seconds of the longest wait"] = round(max(waits))
        self.faults = telegram.faults

    def _judge_party(self, telegram, hosting, party):
        where, by_sender = f"party {party.number}", telegram.updates.by_sender
        acts = [act for phone in party.phones for act in by_sender[phone.id]]
        codes, matches = _saved_for(party, hosting.database)
        host_sights = telegram.sights[party.phones[0].id]
        self.note("invitations", where, wrong_invitations(acts, codes, host_sights))
        self._judge_waits(where, party)
        faults = list(wrong_matches(party.script, party.match_ids, matches))
        self.note("invitations", where, faults)
        if faults or not matches:
            return
        gone = party.leaver if party.before_erasure else None
        # Erasure takes a match against the computer with it.
        erased = gone.id if gone and not party.script.level else None
        for match in matches:
            self.note("erasure", where, wrong_ending(match, erased))
        self._judge_play(telegram, hosting, where, party, matches, gone)
        self._count(party, matches)

    def _judge_tournament(self, telegram, database, where, cup):
        """What holds for either kind. Returns its entrants, its rounds and its matches."""
        entrants = [phone.id for phone in cup.phones]
        matches = saved.matches_of(database, *entrants)
        for company in (cup, *cup.boards):
            self._judge_waits(where, company)
        self.note("secrets", "the group", group_leaks(sights := telegram.sights[cup.group.id]))
        self.note("ratings", where, tournament.wrong_ratings(database, cup.group, matches))
        self.note("tournament", where, tournament.wrong_state(database, cup.group))
        self.counts["tournament matches"] += len(matches)
        self.counts["messages and edits in the groups"] += len(sights)
        return entrants, tournament.rounds_of(database, cup.group, matches), matches

    def _judge_round_robin(self, telegram, hosting, cup):
        where = "the round robin"
        entrants, rounds, matches = self._judge_tournament(telegram, hosting.database, where, cup)
        faults = list(tournament.wrong_round_robin(entrants, rounds, matches))
        self.note("tournament", where, faults)
        if not faults:
            self._judge_play(telegram, hosting, where, cup, matches, by_the_clock=True)
            self.note("group card", where, tournament.wrong_table(cup.group.messages, matches))
            self.counts["byes"] = sum(None in each.players for row in rounds for each in row)
            self.counts["matches ended by a deadline"] = sum(not m.states[-1].over for m in matches)

    def _judge_knockout(self, telegram, hosting, knockout):
        where, leaver = "the knockout", knockout.leaver
        entrants, rounds, matches = self._judge_tournament(
            telegram, hosting.database, where, knockout
        )
        faults = list(tournament.wrong_rounds(entrants, rounds, matches))
        faults += wrong_matches(knockout.script, knockout.match_ids, matches)
        for match in matches:
            faults += wrong_ending(match, leaver and leaver.id)
        self.note("tournament", where, faults)
        if faults:
            return
        for phone, history in self._judge_play(telegram, hosting, where, knockout, matches).items():
            found = tournament.overlaps(telegram.sights[phone.id], history)
            self.note("tournament", phone.name, found)
        self.note("group card", where, tournament.wrong_card(knockout.group.messages, rounds))
        champion = tournament.champion_of(rounds)
        for chat in (knockout.group, *(phone for phone in knockout.phones if phone is not leaver)):
            found = tournament.wrong_announcement(chat.messages, champion)
            self.note("group card", chat, found)
        self.counts["tournament withdrawals"] = sum(m.resigned is not None for m in matches)

    def _judge_waits(self, where, company):
        if company.parting_screens is None:
            self.note("stuck", where, [company.stuck or "still playing when the run ended"])
        self.note("channels", where, company.visits.stale_channels)
        self.counts["switches between app and buttons"] += company.visits.switches
        self.counts["live channels followed to their end"] += company.visits.endings

    def _judge_play(
        self, telegram, hosting, where, company, matches, gone=None, by_the_clock=False
    ):
        """`gone` is the phone of whoever was erased. Returns each phone's history.

        Where matches end `by_the_clock`, no tap dates their end, and news follows their results.
        """
        by_sender = telegram.updates.by_sender
        acts = [act for phone in company.phones for act in by_sender[phone.id]]
        matches.sort(key=lambda match: company.match_ids.index(match.id))
        excused = {
            act.number
            for finger in company.fingers
            for act in filter(finger.may_fail, by_sender[finger.phone.id])
        }
        requests = [request for page in company.visits.pages for request in page.requests]
        due = {match.id: moves_due(match, acts, requests, excused) for match in matches}
        for match in matches:
            if wrong := first_wrong_move(match, due[match.id]):
                self.note("computer" if wrong[0] else "moves", where, [wrong[1]])
            self.counts["moves"] += len(match.moves)
        self.counts["updates that the bot may rightly have refused"] += len(excused)
        leaving = (act for act in acts if isinstance(action_of(act.data), Erase | ConfirmLeave))
        left_at = min((act.number for act in leaving), default=0 if by_the_clock else math.inf)
        final, histories = company.screens(), {}
        parting = company.parting_screens or final
        for phone, *looks in zip(company.phones, parting, final, strict=True):
            own = [match for match in matches if phone.id in match.seats]
            history = histories[phone] = History(phone.id, own, due, left_at)
            sights, wanted = telegram.sights[phone.id], phone not in company.in_text
            self.note("secrets", phone.name, leaks(sights, history, hosting.scenes))
            found = wrong_pictures(phone, wanted, sights, history, hosting.scenes)
            self.note("pictures", phone.name, found)
            chats = [list(filterfalse(may_follow_a_result, look)) for look in looks]
            if not by_the_clock:
                self._judge_last_screens(phone, phone is gone, own, chats, telegram.digests)
            self._judge_page(company.visits.page_of(phone), history)
        return histories

    def _judge_page(self, page, history):
        name, counts = page.phone.name, self.counts
        for match in history.matches.values():
            self.note("answers", name, wrong_answers(page, match))
        self.note("views", name, untrue_views(page, history))
        self.note("app secrets", name, app_leaks(page, history))
        counts["people who used the app"] += page.was_opened
        counts["views read in the app"] += len(page.views)
        for request in page.requests:
            counts[f"moves sent from the app, answered {request.status or 'never'}"] += 1

    def _judge_last_screens(self, phone, gone, matches, looks, digests):
        """`looks` are their chat when they left it, and when the run ended."""
        match = matches[-1]
        playing = not (gone or match.last.over)
        found = (
            left_behind(look, playing) if gone else untruths(matches, phone.id, look)
            for look in looks
        )
        self.note("screens", phone.name, (fault for faults in found for fault in faults))
        self.counts["duplicate tables left"] += len(spare_tables(looks[-1], playing))
        if playing:
            for digest in {digests[m.photo.id] for look in looks for m in look[-1:] if m.photo}:
                self.note("pictures", phone.name, wrong_last_picture(phone, match, digest))
                self.counts["last pictures drawn again"] += 1

    def _count(self, party, matches):
        script, counts = party.script, self.counts
        against = f"against the {script.level} computer" if script.level else "between people"
        for match in matches:
            left = "cut short by /forget" if party.before_erasure else "left open"
            counts["matches"] += 1
            counts[f"matches {'finished' if match.states[-1].over else left}"] += 1
            counts[f"matches {against}"] += 1
            counts["matches to 500"] += bool(script.target)
            counts["score sheets between deals"] += len(match.last.deals) - 1
        rematch = "against the computer" if script.level else "between people"
        counts[f"rematches {rematch}"] += len(matches) - 1
        counts["hints"] += party.hints
        counts["people with text tables"] += len(party.in_text)
        counts["people with picture tables"] += len(party.phones) - len(party.in_text)
        if party.before_erasure:
            when = "after a match" if matches[-1].states[-1].over else "in mid-match"
            counts[f"people erased {when}"] += 1

    def lines(self):
        yield from (f"{count:>7}  {name}" for name, count in sorted(self.counts.items()))
        yield "Trouble"
        yield from (f"{count:>7}  {name}" for name, count in sorted(self.faults.items()))
        yield "Violations"
        for check in CHECKS:
            found = self.violations.get(check, [])
            yield f"{len(found):>7}  {check}"
            yield from (f"           {example}" for example in found[:_EXAMPLES])


def _saved_for(party, database):
    """The host's invitations and the party's matches, with whoever was erased put back."""
    if party.before_erasure is None:
        host = party.phones[0].id
        return saved.invitations_by(database, host), saved.matches_of(database, host)
    codes, before = party.before_erasure
    if party.script.level:
        return codes, before
    [stayer] = [phone for phone in party.phones if phone is not party.leaver]
    matches = saved.matches_of(database, stayer.id)
    for match in matches:
        if (seat := match.seats.pop(ERASED, None)) is not None:
            match.seats[party.leaver.id], match.names[seat] = seat, party.leaver.name
    return codes, matches
