"""The match record: one JSON object that holds a match's rules, decks and moves."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from engine.cards import SEATS, Seat, parse_deck, spell
from engine.deal import Deal
from engine.errors import IllegalMoveError, NotationError, Reason
from engine.fields import expect, fields, parse_json
from engine.fingerprint import FINGERPRINT_DIGITS, SALT_DIGITS, fingerprint
from engine.match import Match
from engine.moves import Move, parse_move
from engine.rules import read_rules, write_rules

FORMAT = 1
MAX_BYTES = 4 * 2**20

_ENDINGS = ("resigned", "forfeited", "called_off")
_RECORD_KEYS = ("format", "rules", "target", "players", "deals", *_ENDINGS)
_DEAL_KEYS = ("dealer", "deck", "salt", "fingerprint", "moves")
_RULES_BROKEN = {
    Reason.MATCH_OVER: "the match is already over",
    Reason.DEAL_OVER: "the deal is already over",
    Reason.DEAL_UNFINISHED: "the deal before this one is not finished",
    Reason.REPEATED_DEALER: "the deal alternates, and this seat dealt the last one",
    Reason.CARD_NOT_HELD: "the player to move does not hold that card",
    Reason.MUST_FOLLOW_SUIT: "in tricks 13-24 a player who can follow suit must",
    Reason.MUST_TRUMP: "in tricks 13-24 a player who cannot follow suit must trump",
    Reason.MUST_HEAD_TRUMP: "under head_trump a trump lead must be beaten if possible",
    Reason.MUST_DRAW: "each of tricks 1-12 is followed by a draw",
    Reason.NOT_DECLARING: "declarations and the draw come only after winning one of tricks 1-12",
    Reason.NOT_A_MELD: "those cards make no meld under these rules",
    Reason.ONE_MELD_A_TRICK: "a trick allows one meld",
    Reason.NO_NEW_CARD: "a meld needs a card that has not been declared before",
    Reason.CARD_ALREADY_SERVED: "a card serves again in its class only in a meld worth more",
    Reason.NOT_A_DIS: "the Dis is the nine of trump",
    Reason.DIS_ALREADY_SCORED: "that Dis has already been scored",
    Reason.UPCARD_IS_NINE: "the Dis cannot be swapped for a nine",
}


@dataclass(frozen=True, slots=True)
class Record:
    players: tuple[str, str]
    match: Match


class RecordError(ValueError):
    """A refused record. `deal` and `move` count from 0, and are None outside any deal or move."""

    def __init__(
        self, code: str, message: str, deal: int | None = None, move: int | None = None
    ) -> None:
        super().__init__(message)
        self.code = code
        self.deal = deal
        self.move = move


def write_record(record: Record) -> str:
    match = record.match
    written = {
        "format": FORMAT,
        "rules": write_rules(match.rules),
        "target": match.target,
        "players": record.players,
        "deals": list(map(_written_deal, match.deals)),
    }
    if match.resigned is not None:
        written["resigned"] = match.resigned
    if match.forfeited is not None:
        written["forfeited"] = match.forfeited
    if match.called_off:
        written["called_off"] = True
    text = json.dumps(written, indent=1, ensure_ascii=False) + "\n"
    # Half an emoji in a name has no UTF-8 form; its backslash escape is also its JSON one.
    return text.encode(errors="backslashreplace").decode()


def _written_deal(deal: Deal) -> dict[str, object]:
    seal = {} if deal.salt is None else {"salt": deal.salt, "fingerprint": fingerprint(deal)}
    moves = list(map(str, deal.moves))
    return {"dealer": deal.dealer, "deck": spell(deal.deck), **seal, "moves": moves}


def read_record(data: bytes | str) -> Record:
    """Read a record and replay it under the rules. Raises RecordError."""
    if len(data) > MAX_BYTES:
        raise RecordError("too_large", f"a record may be at most {MAX_BYTES // 2**20} MiB")
    with _blaming("bad_json"):
        document = parse_json(data)
    with _blaming("bad_record"):
        written = fields(document, "a record", _RECORD_KEYS)
        # The format comes first, because another one may give the other keys other shapes.
        version = expect(written.get("format"), int, "format")
        if version != FORMAT:
            raise RecordError(
                "unknown_format", f"this release reads format {FORMAT}, not {version}"
            )
        target = expect(written.get("target", 0), int, "target")
        if target < 0:
            raise NotationError("target must be 0, for one deal, or the points to reach")
        players = _players(written.get("players", ["Seat 0", "Seat 1"]))
        deals = expect(written.get("deals"), list, "deals")
    with _blaming("bad_rules"):
        rules = read_rules(fields(written["rules"], "rules") if "rules" in written else {})
    match = Match(rules, target)
    for number, deal in enumerate(deals):
        match = _replay_deal(match, number, deal)
    return Record(players, _ended(match, written))


def _ended(match: Match, written: dict[str, object]) -> Match:
    """The match, cut short if the record says that it was."""
    endings = [key for key in _ENDINGS if written.get(key) is not None]
    if written.get("called_off") is False:
        endings.remove("called_off")
    if not endings:
        return match
    key, *others = endings
    with _blaming("bad_record", doing=key):
        if others:
            raise NotationError(f"a match has one ending, not {' and '.join(endings)}: keep one")
        if key == "called_off":
            expect(written[key], bool, key)
            return match.call_off()
        seat = _seat(written[key], key)
        return match.resign(seat) if key == "resigned" else match.forfeit(seat)


def _replay_deal(match: Match, number: int, deal: object) -> Match:
    with _blaming("bad_record", number):
        written = fields(deal, "a deal", _DEAL_KEYS)
        dealer = _seat(written.get("dealer"), "dealer")
        moves = expect(written.get("moves", []), list, "moves")
    with _blaming("bad_fingerprint", number):
        salt, claimed = _seal(written)
    with _blaming("bad_deck", number):
        match = match.deal(dealer, parse_deck(expect(written.get("deck"), str, "deck")), salt)
    if (actual := fingerprint(match.deals[-1])) != claimed:
        message = f"the fingerprint does not match the salt and deck, which give {actual}"
        raise RecordError("bad_fingerprint", message, number)
    for index, text in enumerate(moves):
        with _blaming("bad_move", number, index):
            move = parse_move(expect(text, str, "a move"))
        with _blaming("bad_move", number, index, doing=move):
            match = match.apply(move)
    return match


def _seal(written: dict[str, object]) -> tuple[str, str] | tuple[None, None]:
    """A deal's salt and fingerprint. Either is worthless without the other."""
    salt, claimed = written.get("salt"), written.get("fingerprint")
    if salt is None and claimed is None:
        return None, None
    if salt is None or claimed is None:
        raise NotationError("salt and fingerprint go together, and this deal has only one of them")
    return _hex(salt, SALT_DIGITS, "salt"), _hex(claimed, FINGERPRINT_DIGITS, "fingerprint")


def _hex(value: object, digits: int, name: str) -> str:
    text = "".join(expect(value, str, name).lower().split())
    if len(text) != digits or not re.fullmatch("[0-9a-f]+", text):
        raise NotationError(f"{name} must be {digits} hex digits (0-9, a-f)")
    return text


@contextmanager
def _blaming(
    code: str, deal: int | None = None, move: int | None = None, doing: Move | str | None = None
) -> Iterator[None]:
    """Report bad notation under `code`, and a broken rule under its own."""
    try:
        yield
    except NotationError as error:
        raise RecordError(code, str(error), deal, move) from None
    except IllegalMoveError as error:
        rule = _RULES_BROKEN[error.reason]
        message = f"{doing}: {rule}" if doing else rule
        raise RecordError(error.reason.value, message, deal, move) from None


def _seat(value: object, name: str) -> Seat:
    number = expect(value, int, name)
    if number not in SEATS:
        raise NotationError(f"{name} must be seat 0 or 1")
    return SEATS[number]


def _players(value: object) -> tuple[str, str]:
    match value:
        case [str(first), str(second)]:
            return first, second
    raise NotationError("players must be a list of two names")
