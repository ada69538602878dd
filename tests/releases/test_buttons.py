"""Every button that a release has left in a chat, and what it means. Add rows; never change one."""

from dataclasses import dataclass, replace

import pytest

from bot.chat.screens import actions, callback_data
from bot.model import terms as bot_terms
from bot.model.terms import Terms
from bot.model.tournaments.tournament import Format
from engine import rules as engine_rules
from engine.cards import Card
from engine.moves import Declare, Draw, Play, ShowDis, SwapDis
from engine.players.levels import Level
from engine.rules import CHOICES, PRESETS, Rules

MATCH, CODE = "g-Q0kp5-NkKd", "m-_uopwyZcZr-YGPQ4Ywjw"
KING, QUEEN, NINE = map(Card.parse, ("KS2", "QS1", "9H1"))
PLAIN = Rules(15, "up", 0, head_trump=False, last_card_melds=True, double_pinochle=False)
CLASSIC = Rules(11, "tens", 0, head_trump=True, last_card_melds=False, double_pinochle=True)

TERMS = {
    "000000-0": Terms(PLAIN, 0),
    "100000-500": Terms(replace(PLAIN, ace=11), 500),
    "010000-1000": Terms(replace(PLAIN, rounding="tens"), 1000),
    "020000-1500": Terms(replace(PLAIN, rounding="none"), 1500),
    "001000-0": Terms(replace(PLAIN, late_nine=10), 0),
    "000100-0": Terms(replace(PLAIN, head_trump=True), 0),
    "000010-0": Terms(replace(PLAIN, last_card_melds=False), 0),
    "000001-0": Terms(replace(PLAIN, double_pinochle=True), 0),
    "110111-1000": Terms(CLASSIC, 1000),
}
COMMANDS = ("challenge", "computer", "games", "history", "rules", "settings", "stats", "tutorial")
PAGES = ("blocked", "games", "invitations", "kept", "picker", "settings")
ADMIN_PAGES = ("home", "people", "asking", "banned")
PANELS = ("card", "watch", "leave", "manage", "terms", "call_off")
PANELS += ("rounds", "length", "award", "remove", "admit")
ACTS = ("close", "award", "remove", "admit")
REMARKS = ("well_played", "thanks", "ouch", "lucky", "later", "good_game")
SWITCHES = ("pictures", "four_colours", "spoken", "confirm", "auto_play", "reminders", "remarks")
SWITCHES += ("photo", "large_cards")

BUTTONS = {
    f"m:{MATCH}:0:12:play QS1": actions.MakeMove(MATCH, seat=0, version=12, move=Play(QUEEN)),
    f"m:{MATCH}:1:1003:meld KS2 QS1": actions.MakeMove(
        MATCH, seat=1, version=1003, move=Declare(frozenset((KING, QUEEN)))
    ),
    f"m:{MATCH}:0:3:dis 9H1": actions.MakeMove(MATCH, seat=0, version=3, move=ShowDis(NINE)),
    f"m:{MATCH}:0:3:swap 9H1": actions.MakeMove(MATCH, seat=0, version=3, move=SwapDis(NINE)),
    f"m:{MATCH}:0:3:draw": actions.MakeMove(MATCH, seat=0, version=3, move=Draw()),
    f"twin:{MATCH}:1:7:QS1": actions.PickCard(MATCH, seat=1, version=7, card=QUEEN),
    f"void:{MATCH}": actions.EmptySuit(MATCH),
    f"score:{MATCH}": actions.ShowScore(MATCH),
    f"melds:{MATCH}": actions.ShowMelds(MATCH),
    f"clock:{MATCH}": actions.ShowClock(MATCH),
    f"more:{MATCH}": actions.ShowMore(MATCH),
    f"cards:{MATCH}": actions.ShowCards(MATCH),
    **{f"say:{MATCH}:{key}": actions.Remark(MATCH, key) for key in REMARKS},
    f"nudge:{MATCH}": actions.Nudge(MATCH),
    f"talk:{MATCH}": actions.ShowTalk(MATCH),
    f"totalk:{MATCH}": actions.OpenTalk(MATCH),
    f"answer:{MATCH}": actions.AnswerMessage(MATCH),
    f"send:{MATCH}:Zq3_x-9AbCdE": actions.SendDraft(MATCH, draft_id="Zq3_x-9AbCdE"),
    f"unsend:{MATCH}": actions.DropDraft(MATCH),
    f"mute:{MATCH}:1": actions.Mute(MATCH, on=1),
    f"agree:{MATCH}:0": actions.Agree(MATCH, on=0),
    f"claim:{MATCH}": actions.Claim(MATCH),
    f"off:{MATCH}": actions.CallOff(MATCH),
    f"hint:{MATCH}": actions.Hint(MATCH),
    f"fair:{MATCH}:2": actions.ShowFairDeal(MATCH, deal=2),
    f"totable:{MATCH}": actions.BackToTable(MATCH),
    f"resultmore:{MATCH}:1": actions.TurnResult(MATCH, more=1),
    f"options:{CODE}": actions.ShowOptions(CODE),
    f"lengths:{CODE}": actions.ShowLengths(CODE),
    f"resume:{MATCH}": actions.Resume(MATCH),
    f"resign?:{MATCH}": actions.AskToResign(MATCH),
    f"resign:{MATCH}": actions.Resign(MATCH),
    f"stay:{MATCH}": actions.PlayOn(MATCH),
    f"rematch:{MATCH}": actions.Rematch(MATCH),
    f"export:{MATCH}": actions.Export(MATCH),
    f"result:{MATCH}": actions.ShowResult(MATCH),
    f"sheet:{MATCH}:2": actions.ShowSheet(MATCH, deal=2),
    f"review:{MATCH}:2": actions.Review(MATCH, deal=2),
    **{f"accept:{CODE}:{text}": actions.Accept(CODE, terms) for text, terms in TERMS.items()},
    f"terms:{CODE}:000000-500": actions.SetTerms(CODE, Terms(PLAIN, 500)),
    f"edit:{CODE}:110111-0": actions.EditTerms(CODE, Terms(CLASSIC, 0)),
    "edit::110111-0": actions.EditTerms("", Terms(CLASSIC, 0)),
    f"card:{CODE}": actions.ShowChallenge(CODE),
    f"rivals:{CODE}": actions.ShowOpponents(CODE),
    f"to:{CODE}:5000000002": actions.Address(CODE, player_id=5000000002),
    f"withdraw:{CODE}": actions.Withdraw(CODE),
    f"decline:{CODE}": actions.Decline(CODE),
    f"block:{CODE}": actions.Block(CODE),
    **{f"go:{name}": actions.RunCommand(name) for name in COMMANDS},
    **{f"page:{name}:0": actions.OpenPage(name) for name in PAGES},
    "page:history:3": actions.OpenPage("history", number=3),
    "rules:110111-1000": actions.ShowRules(Terms(CLASSIC, 1000)),
    "next": actions.NextMatch(),
    **{f"set:{name}:{on}": actions.SetSwitch(name, on) for name in SWITCHES for on in (0, 1)},
    **{f"lang:{choice}": actions.SetLanguage(choice) for choice in ("auto", "it", "en")},
    "unblock:5000000002": actions.Unblock(player_id=5000000002),
    "forget": actions.Forget(),
    "forget!:aB3-xY_9": actions.ForgetAccount("aB3-xY_9"),
    "cpu:beginner": actions.PlayComputer(Level.BEGINNER),
    "cpu:club": actions.PlayComputer(Level.CLUB),
    "cpu:expert": actions.PlayComputer(Level.EXPERT),
    "cpuon:club:110111-1000": actions.PlayComputerOn(Level.CLUB, Terms(CLASSIC, 1000)),
    f"unplayed:{MATCH}": actions.CallOffUnplayed(MATCH),
    f"blockrival:{MATCH}": actions.BlockOpponent(MATCH),
    f"part:{CODE}:ace:100000-0": actions.EditPart(
        CODE, "ace", TERMS["100000-500"]._replace(target=0)
    ),
    f"pick:{CODE}": actions.PickContact(CODE),
    f"read:{CODE}": actions.ReadRules(CODE),
    f"learn:{CODE}": actions.Learn(CODE),
    f"warm:{CODE}": actions.WarmUp(CODE),
    f"off!:{MATCH}": actions.ConfirmCallOff(MATCH),
    f"guide:{MATCH}": actions.ShowGuide(MATCH),
    f"claim!:{MATCH}": actions.ConfirmClaim(MATCH),
    **{f"admin:{name}:2": actions.OpenAdmin(name, 2) for name in ADMIN_PAGES},
    "person:5000000002": actions.OpenPerson(5000000002),
    "admit:5000000002": actions.Admit(5000000002),
    "turnaway:5000000002": actions.TurnAway(5000000002),
    "ban?:5000000002": actions.AskToBan(5000000002),
    "ban:5000000002": actions.Ban(5000000002),
    "noban:5000000002": actions.KeepPerson(5000000002),
    "unban:5000000002": actions.Unban(5000000002),
    "announce": actions.Announce(),
    f"news:{MATCH}": actions.OpenAnnouncement(MATCH),
    f"sendnews:{MATCH}": actions.SendAnnouncement(MATCH),
    f"dropnews:{MATCH}": actions.DiscardAnnouncement(MATCH),
    f"stopnews:{MATCH}": actions.StopAnnouncement(MATCH),
    "cpuon:master:000000-0": actions.PlayComputerOn(Level.MASTER, Terms(PLAIN, 0)),
    f"revpage:{MATCH}:2:3": actions.ReviewPage(MATCH, deal=2, page=3),
    f"again:{MATCH}:2:17": actions.TryAgain(MATCH, deal=2, decision=17),
    "go:daily": actions.RunCommand("daily"),
    "standings:-1002000000001:2:1": actions.ShowStandings(-1002000000001, season=2, page=1),
    "alerts:-4000000001:1": actions.SetAlerts(-4000000001, on=1),
    "ranking:-4000000001": actions.JoinRanking(-4000000001),
    "daily:-4000000001": actions.PlayDaily(-4000000001),
    f"plans:{MATCH}": actions.OpenPlans(MATCH),
    f"noplans:{MATCH}": actions.LeavePlans(MATCH),
    f"times:{MATCH}:1800000000": actions.ListTimes(MATCH, first=1800000000),
    f"time:{MATCH}:1800000000": actions.ShowTime(MATCH, at=1800000000),
    f"meet:{MATCH}:1800000000": actions.ProposeTime(MATCH, at=1800000000),
    f"meetnow:{MATCH}": actions.ProposeNow(MATCH),
    f"tomorrow:{MATCH}": actions.ProposeTomorrow(MATCH),
    f"meetyes:{MATCH}:1800000000": actions.AgreeTime(MATCH, at=1800000000),
    f"meetno:{MATCH}:1800000000": actions.CancelTime(MATCH, at=1800000000),
    f"nowait?:{MATCH}": actions.AskToStopWaiting(MATCH),
    f"nowait:{MATCH}": actions.StopWaiting(MATCH),
    "absence:1": actions.OpenAbsence(choosing=1),
    "away:7": actions.GoAway(days=7),
    "back": actions.ComeBack(),
    f"watch:{MATCH}": actions.Watch(MATCH),
    f"season?:{MATCH}": actions.AskToCloseSeason(MATCH),
    f"season:{MATCH}": actions.CloseSeason(MATCH),
    **{f"cup:{MATCH}:{panel}": actions.ShowTournament(MATCH, panel) for panel in PANELS},
    f"join:{MATCH}": actions.Join(MATCH),
    f"leave:{MATCH}": actions.Leave(MATCH),
    f"leave!:{MATCH}": actions.ConfirmLeave(MATCH),
    f"format:{MATCH}:round_robin": actions.SetFormat(MATCH, Format.ROUND_ROBIN),
    f"format:{MATCH}:knockout": actions.SetFormat(MATCH, Format.KNOCKOUT),
    f"hours:{MATCH}:72": actions.SetRoundHours(MATCH, 72),
    f"cupterms:{MATCH}:length:000000-0": actions.EditTournament(MATCH, "length", Terms(PLAIN, 0)),
    f"begin:{MATCH}": actions.StartTournament(MATCH),
    f"extend:{MATCH}:1800000000": actions.ExtendRound(MATCH, deadline=1800000000),
    f"format:{MATCH}:swiss": actions.SetFormat(MATCH, Format.SWISS),
    f"rounds:{MATCH}:4": actions.SetRounds(MATCH, 4),
    f"minutes:{MATCH}:20": actions.SetRoundMinutes(MATCH, 20),
    f"cuptime:{MATCH}:1800000000": actions.ShowStartTime(MATCH, 1800000000),
    f"cuptime!:{MATCH}:0": actions.SetStartTime(MATCH, 0),
    f"cupshow:{MATCH}": actions.OpenTournament(MATCH),
    f"cuppage:{MATCH}:1": actions.ShowResults(MATCH, 1),
    f"cuprule:{MATCH}:award:2:77": actions.AskToRule(MATCH, "award", round=2, player_id=77),
    **{f"cuprule!:{MATCH}:{act}:2:77": actions.Rule(MATCH, act, 2, 77) for act in ACTS},
    "roll:-100123:": actions.ShowRoll(-100123),
    f"roll:-100123:{MATCH}": actions.ShowRoll(-100123, before=MATCH),
    "csv:-100123:2": actions.ExportStandings(-100123, season=2),
    f"cupcsv:{MATCH}": actions.ExportResults(MATCH),
    f"begin!:{MATCH}": actions.ConfirmStart(MATCH),
    f"cupoff:{MATCH}": actions.CallOffTournament(MATCH),
}


@pytest.mark.parametrize("data", BUTTONS)
def test_a_released_button_means_what_it_meant(data):
    assert callback_data.decode(data) == BUTTONS[data]


def test_every_code_has_a_row():
    assert {data.partition(":")[0] for data in BUTTONS} == set(callback_data.KINDS)


async def test_every_word_in_a_released_button_is_still_understood(club, anna, bruno):
    await club.start()
    await club.begin(anna, bruno)
    [(match_id,)] = club.sql("SELECT id FROM matches")
    unknown = await bruno.press("nonsense", bruno.last)
    for data in BUTTONS:
        if data.startswith(("say:", "go:", "page:", "set:")):
            assert await bruno.press(data.replace(MATCH, match_id), bruno.last) != unknown, data
    for choice, title in (("it", "Impostazioni"), ("auto", "Settings"), ("en", "Settings")):
        page = await bruno.say("/settings")
        await bruno.press(f"lang:{choice}", page)
        assert title in page.text


def test_each_house_rules_first_choice_is_its_default():
    assert Rules(**{name: choices[0] for name, choices in CHOICES.items()}) == Rules()


def test_old_terms_survive_a_new_house_rule(monkeypatch):
    @dataclass(frozen=True)
    class SevenRules(Rules):
        open_stock: bool = False

    choices = {**CHOICES, "open_stock": (False, True)}
    monkeypatch.setattr(engine_rules, "CHOICES", choices)
    monkeypatch.setattr(engine_rules, "PRESETS", {**PRESETS, "pinnacolo": SevenRules()})
    monkeypatch.setattr(bot_terms, "CHOICES", choices)

    for text, (rules, target) in TERMS.items():
        same = SevenRules(**{name: getattr(rules, name) for name in CHOICES})
        assert callback_data.decode(f"accept:{CODE}:{text}").terms == (same, target)
    new = actions.Accept(CODE, Terms(SevenRules(open_stock=True), 0))
    assert callback_data.decode(callback_data.encode(new)) == new
