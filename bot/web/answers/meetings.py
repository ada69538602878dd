"""Meeting an opponent, and being away."""

from typing import Literal

from typing_extensions import TypedDict

from bot.web.answers.table import Portrait

MeetingAction = Literal["agree", "decline", "cancel"]


class Meeting(TypedDict):
    language: str
    name: str
    portrait: Portrait
    state: str | None
    at: int | None
    title: str
    notes: list[str]
    can: list[MeetingAction]
    match: str | None
    suggested: int
    furthest: int
    question: str | None


class ListedMeeting(TypedDict):
    match: str
    name: str
    portrait: Portrait
    state: str
    waits: bool
    text: str


class Length(TypedDict):
    days: int
    label: str


class Absence(TypedDict):
    language: str
    until: float | None
    title: str
    notes: list[str]
    limits: str
    lengths: list[Length]
