"""What happened in a deal. Events name faces, never copies; all but `Drew` are public."""

from dataclasses import dataclass

from engine.cards import Face, Seat
from engine.melds import Meld


@dataclass(frozen=True, slots=True)
class Played:
    seat: Seat
    face: Face
    face_up: bool


@dataclass(frozen=True, slots=True)
class TrickWon:
    """`points` are the cards' own, without the ten for the last trick."""

    seat: Seat
    number: int
    leader: Seat
    led: Face
    reply: Face
    points: int


@dataclass(frozen=True, slots=True)
class Melded:
    seat: Seat
    meld: Meld
    faces: tuple[Face, ...]


@dataclass(frozen=True, slots=True)
class DisTurnedUp:
    """The upcard is a nine, which scores for the dealer."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class DisShown:
    seat: Seat


@dataclass(frozen=True, slots=True)
class DisSwapped:
    seat: Seat
    taken: Face


@dataclass(frozen=True, slots=True)
class Drew:
    """Seen by its own seat alone."""

    seat: Seat
    face: Face


@dataclass(frozen=True, slots=True)
class LastCardShown:
    """The winner of trick 12 took the last face-down card."""

    seat: Seat
    face: Face


@dataclass(frozen=True, slots=True)
class UpcardTaken:
    """The loser of trick 12 took the upcard."""

    seat: Seat
    face: Face


Declaration = Melded | DisTurnedUp | DisShown | DisSwapped
Event = Played | TrickWon | Declaration | Drew | LastCardShown | UpcardTaken


def declared(event: Declaration) -> Meld:
    return event.meld if isinstance(event, Melded) else Meld.DIS
