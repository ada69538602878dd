"""A match record, laid out for a terminal."""

import io
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from engine import events
from engine.cards import SEATS, Face, Rank, Suit
from engine.deal import Deal
from engine.fingerprint import fingerprint
from engine.match import Match
from engine.melds import Meld
from engine.record import Record, RecordError
from engine.rules import write_rules
from engine.sheet import Sheet, sheet_of

_SYMBOLS = dict(zip(Suit, "♠♥♦♣", strict=True))
_LONGEST_NAME = 24
# Persian spelling and many emoji need these, and they cannot move the cursor.
_JOINERS = "\u200c\u200d"


def print_record(path: Path, record: Record) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    console = _console()
    transcript = _Transcript(record.match, _names(record), console.options.ascii_only)
    console.print(Text(_printable(str(path)), "bold"), soft_wrap=True)
    for part in transcript.parts():
        console.print(part)
    console.print()


def print_refusal(path: Path, error: RecordError) -> None:
    """One line on standard error. Deals and moves count from 1 here, as people count them."""
    places = (("deal", error.deal), ("move", error.move))
    where = "".join(f", {name} {index + 1}" for name, index in places if index is not None)
    line = Text.assemble(
        (f"{_printable(str(path))}{where}: ", "bold red"),
        _printable(str(error)),
        (f" [{error.code}]", "dim"),
    )
    _console(stderr=True).print(line, soft_wrap=True)


def _console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def _printable(text: str) -> str:
    """Text that cannot steer the terminal, and that UTF-8 can encode."""
    return "".join(c if c.isprintable() or c in _JOINERS else "?" for c in " ".join(text.split()))


def _names(record: Record) -> tuple[str, str]:
    first, second = (
        _printable(record.players[seat])[:_LONGEST_NAME] or f"Seat {seat}" for seat in SEATS
    )
    return (f"{first} (0)", f"{second} (1)") if first == second else (first, second)


def _meld_name(meld: Meld) -> str:
    name = meld.code.replace("_", " ")
    return name.capitalize() if meld in (Meld.PINNACOLO, Meld.DIS) else name


def _table(*headings: str, numbers: Iterable[int]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in headings:
        table.add_column(Text(heading), overflow="fold")
    for index in numbers:
        table.columns[index].justify = "right"
    return table


@dataclass(frozen=True)
class _Transcript:
    match: Match
    names: tuple[str, str]
    ascii_only: bool

    def parts(self) -> Iterator[RenderableType]:
        match = self.match
        length = f"to {match.target} points" if match.target else "one deal"
        options = write_rules(match.rules)
        rules = [f"{options.pop('preset')} rules", *(f"{k}={v}" for k, v in options.items())]
        yield Text(f"{' against '.join(self.names)}: {length}, {', '.join(rules).lower()}")
        for number, deal in enumerate(match.deals):
            yield Text(f"\nDeal {number + 1}", "bold underline")
            if digest := fingerprint(deal):
                yield Text("Fingerprint verified. Compare it with the one you saw during play:")
                yield Text(digest, "bold")
            yield from self._opening(deal)
            if deal.moves:
                yield self._tricks(deal)
            yield self._sheet(sheet_of(match, number))
        yield Text(self._standing(), "bold")
        if match.legal:
            yield Text("Legal moves: " + ", ".join(sorted(map(str, match.legal))))

    def _opening(self, deal: Deal) -> Iterator[Text]:
        start = Deal.start(deal.rules, deal.dealer, deal.deck)
        assert start.upcard is not None
        yield Text.assemble(
            f"{self.names[deal.dealer]} deals and turns up ",
            self._faces(start.upcard.face),
            f": {deal.trump.name.lower()} are trump.",
            (f" The Dis scores {Meld.DIS.points} for the dealer." if start.events else "", "green"),
        )
        for name, side in zip(self.names, start.sides, strict=True):
            hand = sorted((card.face for card in side.cards), key=lambda f: (f.suit, f.rank))
            yield Text.assemble(f"{name} holds ", self._faces(*reversed(hand)))

    def _tricks(self, deal: Deal) -> Table:
        table = _table("#", "Lead", "Reply", "Won by", "Then", numbers=[0])
        rows: list[tuple[list[Text], list[Text]]] = []
        for event in deal.events:
            if isinstance(event, events.Played):
                if not rows or len(rows[-1][0]) > 1:
                    rows.append(([], []))
                rows[-1][0].append(self._faces(event.face) + f" {self.names[event.seat]}")
            elif isinstance(event, events.TrickWon):
                rows[-1][0].append(Text(f"{self.names[event.seat]} +{event.points}"))
            elif note := self._note(event):
                rows[-1][1].append(note)
        for number, (cells, notes) in enumerate(rows, 1):
            table.add_row(str(number), *cells, Text("\n").join(notes))
        return table

    def _note(self, event: events.Event) -> Text | None:
        """What follows a trick. Declarations need no name, being always the winner's."""
        name, dis = self.names[event.seat], Meld.DIS.points
        match event:
            case events.Melded(_, meld, faces):
                label = f"{_meld_name(meld)} +{meld.points} "
                return Text.assemble((label, "green"), self._faces(*faces))
            case events.DisShown():
                return Text.assemble((f"Dis +{dis}", "green"), " shown")
            case events.DisSwapped(_, taken):
                return Text.assemble((f"Dis +{dis}", "green"), " swapped for ", self._faces(taken))
            case events.Drew(_, face):
                return Text.assemble((f"{name} draws ", "dim"), self._faces(face))
            case events.LastCardShown(_, face):
                return Text.assemble(f"{name} draws and shows ", self._faces(face))
            case events.UpcardTaken(_, face):
                return Text.assemble(f"{name} takes the upcard ", self._faces(face))
        return None

    def _sheet(self, sheet: Sheet) -> Table:
        table = _table("Score sheet", *self.names, numbers=[1, 2])
        columns = sheet.columns
        table.add_row("Declarations", *(str(c.meld_points) for c in columns))
        for meld in Meld:
            points = [c.melds.count(meld) * meld.points for c in columns]
            if any(points):
                table.add_row(f"  {_meld_name(meld)}", *(str(p or "") for p in points), style="dim")
        table.add_row("Cards taken", *(str(c.cards) for c in columns))
        if sheet.last_trick:
            table.add_row("Last trick", *(str(c.last_trick) for c in columns))
            table.add_row("Rounding", *(f"{c.rounding:+}" if c.rounding else "0" for c in columns))
        label = "Deal" if sheet.last_trick else "Deal so far"
        table.add_row(label, *(str(c.score) for c in columns), style="bold")
        if self.match.target:
            table.add_row("Match", *(str(c.total) for c in columns), style="bold")
        return table

    def _standing(self) -> str:
        match, names = self.match, self.names
        score = ", ".join(f"{names[seat]} {match.totals[seat]}" for seat in SEATS)
        if match.winner is not None:
            why = ""
            if match.resigned is not None:
                why = f"{names[match.resigned]} resigns. "
            elif match.forfeited is not None:
                why = f"{names[match.forfeited]} stays silent and forfeits. "
            return f"{why}{names[match.winner]} wins: {score}."
        if match.called_off:
            return f"The match is called off, with no winner: {score}."
        if match.over:
            return f"The match is drawn: {score}."
        if match.turn is None:
            return f"Deal {len(match.deals) + 1} is still to be dealt: {score}."
        return f"{names[match.turn]} is to move: {score}."

    def _faces(self, *faces: Face) -> Text:
        def label(face: Face) -> Text:
            rank = "10" if face.rank is Rank.TEN else str(face)[0]
            suit = face.suit.value if self.ascii_only else _SYMBOLS[face.suit]
            red = face.suit in (Suit.HEARTS, Suit.DIAMONDS)
            return Text.assemble((rank + suit, "bold red" if red else "bold"))

        return Text(" ").join(map(label, faces))
