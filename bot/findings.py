"""What `pinnacolo doctor` reports."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    FIX = "FIX"


class Finding(NamedTuple):
    verdict: Verdict
    text: str
