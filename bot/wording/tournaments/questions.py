"""What is asked before a ruling."""

from bot.model.tournaments.tournament import Act, Entrant, State, Tournament
from bot.wording.tournaments.results import called_in, name_in
from bot.wording.words import Phrase, phrase


def subjects_of(tournament: Tournament, act: Act, by_id: int) -> dict[int, str]:
    """The players on whom this person could rule so, by id. Opponents are side by side."""
    called, people = called_in(tournament), list[Entrant]()
    if act == "award":
        sides = (n for pairing in tournament.undecided for n in pairing.sides)
        people = [tournament.entrants[n] for n in sides if n is not None]
    elif act == "remove":
        playing = (each for each in tournament.entrants if tournament.is_in(each.player_id))
        others = (each for each in playing if each.player_id != by_id)
        people = sorted(others, key=lambda each: each.name.casefold())
    elif act == "admit":
        people = list(tournament.latecomers)
    return {each.player_id: name_in(tournament, each, called) for each in people}


def question(tournament: Tournament, act: Act, by_id: int, player_id: int) -> list[Phrase]:
    """Empty if there is no longer anything to ask."""
    if act == "close":
        own = tournament.pairing_of(by_id, tournament.round)
        asked = [phrase("ask-close", tables=len(tournament.undecided))]
        asked += [phrase("ask-close-own")] * bool(own and not own.outcome)
        return asked if tournament.undecided else []
    subjects = subjects_of(tournament, act, by_id)
    if (name := subjects.get(player_id)) is None:
        return []
    if act != "award":
        begun = tournament.state is State.RUNNING
        return [phrase(f"ask-{act}", name=name, begun=begun, format=tournament.format)]
    pairing = tournament.pairing_of(player_id, tournament.round)
    assert pairing is not None
    pair = (tournament.entrants[n].player_id for n in pairing.sides if n is not None)
    [loser] = (subjects[each] for each in pair if each != player_id)
    return [phrase("ask-award", name=name, guest=loser)]


def call_off_question(tournament: Tournament, by_id: int) -> list[Phrase]:
    own = [phrase("call-off-own-match")] if tournament.open_pairing_of(by_id) else []
    return [phrase("call-off-tournament"), *own]


def start_question(tournament: Tournament, by_id: int) -> list[Phrase]:
    absent = tournament.left_out_by(by_id)
    return [phrase("ask-start", players=len(tournament.entrants) - absent, absent=absent)]
