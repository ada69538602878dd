"""A player's matches. The open ones are found by index, however long their history is."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from sqlalchemy import bindparam, case, false, func, select

from bot.model.built_in import PRACTICE_COMPUTER, name_of
from bot.model.circles import Scoreline
from bot.model.match_kinds import Kind
from bot.model.matches import Experience, ListedMatch
from bot.storage.core.columns import among, is_time
from bot.storage.core.database import Transaction
from bot.storage.core.schema import live_messages, matches, players, seats

me, rival = seats.alias("me"), seats.alias("rival")
_my_turn = func.coalesce(matches.c.turn == me.c.seat, False)
outcome = case(
    (matches.c.finished_at.is_(None), ""),
    (matches.c.called_off, "called_off"),
    (matches.c.winner == me.c.seat, "won"),
    (matches.c.winner == rival.c.seat, "lost"),
    else_="drawn",
)
_SEATED = (
    select(
        matches.c.id,
        players.c.name,
        _my_turn,
        case((me.c.seat == 0, matches.c.points_0), else_=matches.c.points_1),
        case((me.c.seat == 0, matches.c.points_1), else_=matches.c.points_0),
        outcome,
        matches.c.finished_at,
        players.c.id,
        matches.c.started_at,
        matches.c.target,
        case(
            (matches.c.resigned.is_not(None), "resigned"),
            (matches.c.forfeited.is_(None), "played"),
            (matches.c.kind == Kind.TOURNAMENT, "on_time"),
            else_="forfeited",
        ),
        matches.c.kind,
        me.c.awaited_since,
        matches.c.mark,
        players.c.away_until,
    )
    .join_from(me, matches)
    .join(rival, (rival.c.match_id == me.c.match_id) & (rival.c.seat != me.c.seat))
    .join(players, players.c.id == rival.c.player_id)
)
MINE = _SEATED.where(me.c.player_id == bindparam("player"))
IN_USE = matches.c.set_aside_at.is_(None)
_open = MINE.where(me.c.finished == false(), matches.c.finished_at.is_(None), IN_USE)
_counts = among(matches.c.kind, (kind for kind in Kind if kind.allows.counts))
_OPEN = _open.order_by(_my_turn.desc(), _counts.desc(), matches.c.started_at)
_KINDS = {kind: kind for kind in Kind}
_RECENT_SECONDS = 600
_tapped = func.coalesce(me.c.active_at, matches.c.started_at)
_tapped_or_called = case((me.c.awaited_since > _tapped, me.c.awaited_since), else_=_tapped)
_last_active = case((me.c.heard_at > _tapped_or_called, me.c.heard_at), else_=_tapped_or_called)
_table = (live_messages.c.chat_id == me.c.player_id) & (live_messages.c.subject == matches.c.id)
_CURRENT = (
    _open.outerjoin(live_messages, _table)
    .order_by(case((_last_active > bindparam("since"), _last_active), else_=0).desc())
    .order_by(func.coalesce(live_messages.c.message_id, 0).desc())
    .limit(1)
)
AGAINST_A_PERSON = among(matches.c.kind, (kind for kind in Kind if kind.allows.alerts))
_CURRENT_WITH_A_PERSON = _CURRENT.where(AGAINST_A_PERSON)
_ONE = MINE.where(me.c.match_id == bindparam("match"))
_MARKS = MINE.with_only_columns(matches.c.mark).where(
    me.c.finished == false(), rival.c.player_id == bindparam("rival")
)
_ANOTHER = (
    select(seats.c.seat)
    .join_from(seats, matches)
    .where(seats.c.player_id == bindparam("player"), seats.c.match_id != bindparam("match"))
    .where(matches.c.moves > 1)
    .limit(1)
)
_first = players.alias("first")
_IN_GROUP = (
    _SEATED.join(_first, _first.c.id == me.c.player_id)
    .with_only_columns(
        matches.c.id, _first.c.name, players.c.name, matches.c.points_0, matches.c.points_1
    )
    .where(matches.c.group_id == bindparam("group"), matches.c.finished_at.is_(None))
    .where(me.c.seat == 0, IN_USE)
    .order_by(matches.c.started_at.desc(), matches.c.id)
)
COUNTED = MINE.where(_counts)
_ANY_COUNTED = COUNTED.limit(1)
_not_resigned = matches.c.finished_at.is_not(None) & matches.c.resigned.is_(None)
_ANY_FINISHED = MINE.where(_not_resigned).limit(1)


async def open_matches(
    tx: Transaction, player_id: int, kind: Kind | None = None
) -> list[ListedMatch]:
    """Those that wait for the player come first."""
    listed = map(read, await tx.fetch(_OPEN, player=player_id))
    return [each for each in listed if kind in (None, each.kind)]


async def open_that_count(tx: Transaction, player_id: int) -> list[ListedMatch]:
    """Not a practice or the lesson, which wait for nobody and cost nothing to leave."""
    return [listed for listed in await open_matches(tx, player_id) if listed.kind.allows.counts]


async def open_between(tx: Transaction, pair: tuple[int, int], preferred: str) -> str | None:
    """A match that these two are playing."""
    playing = await open_matches(tx, pair[0])
    theirs = [each.match_id for each in playing if each.opponent_id == pair[1]]
    return preferred if preferred in theirs else next(iter(theirs), None)


async def free_mark(tx: Transaction, player_ids: tuple[int, int]) -> int:
    """The lowest number that none of their open matches has, even one that is set aside."""
    rival_id, player_id = sorted(player_ids)  # A person has few open matches, unlike the computer.
    found = await tx.execute(_MARKS, {"player": player_id, "rival": rival_id})
    taken = set(found.scalars())
    return next(number for number in count(1) if number not in taken)


async def one(tx: Transaction, player_id: int, match_id: str) -> ListedMatch:
    return read((await tx.execute(_ONE, {"player": player_id, "match": match_id})).one())


async def is_first(tx: Transaction, player_id: int, match_id: str) -> bool:
    """Whether the player has played a trick in no other match."""
    return not (await tx.execute(_ANOTHER, {"player": player_id, "match": match_id})).first()


async def current_match(
    tx: Transaction, player_id: int, *, against_a_person: bool = False
) -> ListedMatch | None:
    """The match that they have just tapped or heard from, or else the lowest in the chat."""
    query = _CURRENT_WITH_A_PERSON if against_a_person else _CURRENT
    rows = await tx.fetch(query, player=player_id, since=tx.now - _RECENT_SECONDS)
    return next(map(read, rows), None)


async def experience(tx: Transaction, player_id: int) -> Experience:
    if await has_played(tx, player_id):
        return "played"
    return "taught" if await tx.fetch(_ANY_FINISHED, player=player_id) else "new"


async def has_played(tx: Transaction, player_id: int) -> bool:
    """Whether they ever sat down to anything but the tutorial or a practice."""
    return bool(await tx.fetch(_ANY_COUNTED, player=player_id))


async def in_group(tx: Transaction, group_id: int) -> list[Scoreline]:
    """Those in play, the newest first."""
    rows = await tx.execute(_IN_GROUP, {"group": group_id})
    return [
        Scoreline(id_, (str(a), str(b)), (mine, theirs), False) for id_, a, b, mine, theirs in rows
    ]


async def abandoned_practices(tx: Transaction, ended_by: float, idle_since: float) -> list[str]:
    """Those cut short before one time, and the open ones last tapped before the other."""
    cut_short = matches.c.called_off | matches.c.resigned.is_not(None)
    given_up = cut_short & (matches.c.finished_at < ended_by)
    left = matches.c.finished_at.is_(None) & (_tapped < idle_since)
    # By its opponent, whose seats have an index.
    practices = _SEATED.with_only_columns(matches.c.id).where(
        rival.c.player_id == PRACTICE_COMPUTER
    )
    return list((await tx.execute(practices.where(given_up | left))).scalars())


def read(row: Sequence[Any]) -> ListedMatch:
    """A kind or a time that cannot be read must not spoil the list. Opening the match finds it."""
    listed = ListedMatch(*row)
    return listed._replace(
        opponent=name_of(listed.opponent_id, listed.opponent),
        kind=_KINDS.get(listed.kind, Kind.FRIENDLY),
        awaited_since=listed.awaited_since if is_time(listed.awaited_since) else None,
        their_return=listed.their_return if is_time(listed.their_return) else None,
    )
