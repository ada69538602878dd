"""The tables as this release knows them. Times are seconds since the epoch."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
    true,
)

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)

# SQLite numbers rows by itself only when the key is spelled INTEGER.
_Serial = BigInteger().with_variant(Integer, "sqlite")

players = Table(
    "players",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("username", Text, index=True),
    Column("language_code", Text),
    Column("preferences", JSON, nullable=False, server_default="{}"),
    Column("rules", JSON, nullable=False),
    Column("target", Integer, nullable=False),
    Column("tapped_at", Double),
    # Signs their inline invitations, and so voids them when it is erased.
    Column("signing_key", Text),
    Column("tapped", Text),
    Column("admission", Text),
    # Random, to tell this account from one that the same person has erased. Null if it is from
    # before revision 0012.
    Column("account", Text),
    Column("active_at", Double),
    # When their allowance of new matches is full again.
    Column("starts_until", Double),
    # Whether their last move was made in the app.
    Column("plays_in_app", Boolean, nullable=False, server_default=false()),
    # Whether the app has offered them a place on their phone's home screen.
    Column("offered_shortcut", Boolean, nullable=False, server_default=false()),
    # They are away until a timer, or they themselves, clear it.
    Column("away_until", Double, index=True),
    # The name of the time zone in which they last used the app.
    Column("zone", Text),
    # The names of the rules that they have been told, with spaces between.
    Column("told", Text),
)

_in_a_group = text("group_id IS NOT NULL AND finished_at IS NULL")

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("rules", JSON, nullable=False),
    Column("target", Integer, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("finished_at", Double),
    Column("resigned", Integer),
    Column("forfeited", Integer),
    Column("called_off", Boolean, nullable=False, server_default=false()),
    Column("group_id", BigInteger),
    # The rest repeats what the moves imply, so that lists need not replay them.
    Column("moves", Integer, nullable=False),
    Column("turn", Integer),
    Column("winner", Integer),
    Column("points_0", Integer, nullable=False),
    Column("points_1", Integer, nullable=False),
    Column("set_aside_at", Double),
    # The decision at which a practice began, and the player's margin when they first met it.
    Column("practice_from", Integer),
    Column("practice_margin", Integer),
    Column("tournament_id", Text),
    # A deal of the day shows its pack to nobody before then.
    Column("sealed_until", Double),
    # Since when its group's message has had an old score.
    Column("score_due", Double, index=True),
    # For a group's match, as it began: whether it counts, and whether its players had met.
    Column("rated", Boolean, nullable=False, server_default=true()),
    Column("familiar", Boolean, nullable=False, server_default=false()),
    Column("kind", Text, nullable=False, server_default="friendly"),
    # The lowest number that no other open match of its two players had when it began.
    Column("mark", Integer, nullable=False, server_default="1"),
    Index(None, "group_id", sqlite_where=_in_a_group, postgresql_where=_in_a_group),
)

seats = Table(
    "seats",
    metadata,
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("remark", Text),
    Column("active_at", Double),
    Column("alert_at", Double),
    Column("awaited_since", Double),
    Column("remind_at", Double),
    Column("nudged_at", Double),
    Column("thinking", Integer, index=True),
    Column("hint", Text),
    # Repeats the match's state, so that a long history need not be read to find the open ones.
    Column("finished", Boolean, nullable=False, server_default=false()),
    Column("claim", Text),
    Column("claim_at", Double),
    Column("app_until", Double),
    Column("app_deal", Integer),
    Column("time_used", Double),
    # Repeats its `finished_at`, so that the latest can be found alone.
    Column("ended_at", Double),
    Column("said_until", Double),
    Column("heard_at", Double),
    # The rule that their table tells them until they move.
    Column("topic", Text),
    Index("ix_seats_of_player", "player_id", "finished", "ended_at", "match_id"),
    # Most are null, and leaving those out keeps these indexes small.
    *(
        Index(None, name, sqlite_where=is_set, postgresql_where=is_set)
        for name in ("alert_at", "remind_at", "claim_at", "app_until")
        for is_set in [text(f"{name} IS NOT NULL")]
    ),
)

live_messages = Table(
    "live_messages",
    metadata,
    Column("chat_id", ForeignKey("chats.id"), primary_key=True),
    Column("subject", Text, primary_key=True, index=True),
    Column("kind", Text, nullable=False),
    Column("message_id", BigInteger),
    Column("picture", Text),
    Column("file_id", Text),
    Column("panel", Text),
    Index(None, "chat_id", "message_id"),
    Index(None, "chat_id", "kind"),
)

reviews = Table(
    "reviews",
    metadata,
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("deal", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    # Null once the review is complete.
    Column("asked_at", Double, index=True),
    Column("judged", Integer, nullable=False),
    Column("verdicts", JSON, nullable=False),
    Column("forecast", JSON),
    Column("state", Text, nullable=False, server_default="judging"),
)

feats = Table(
    "feats",
    metadata,
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("best_deal", Integer, nullable=False),
    Column("melds", JSON, nullable=False),
)

tallies = Table(
    "tallies",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("opponent_id", ForeignKey("players.id"), primary_key=True, index=True),
    Column("won", Integer, nullable=False),
    Column("lost", Integer, nullable=False),
    Column("drawn", Integer, nullable=False),
    Column("first_met", Double, nullable=False),
    Column("last_met", Double, nullable=False),
    # The pair's rated matches since then, in the row of the player with the lower id.
    Column("rated_since", Double),
    Column("rated", Integer, nullable=False),
    # To messages from this opponent. Null unless they met in a group.
    Column("agrees", Boolean),
)

messages = Table(
    "messages",
    metadata,
    Column("id", Text, primary_key=True),
    Column("match_id", ForeignKey("matches.id"), nullable=False, index=True),
    Column("number", Integer, nullable=False),
    Column("sender_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("reader_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("place", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("content", Text, nullable=False),
    Column("typed_as", BigInteger),
    # Set for a draft, and once the match is over.
    Column("goes_at", Double, index=True),
)

meetings = Table(
    "meetings",
    metadata,
    Column("id", Text, nullable=False, unique=True),
    Column("first_id", ForeignKey("players.id"), primary_key=True),
    Column("second_id", ForeignKey("players.id"), primary_key=True, index=True),
    Column("match_id", ForeignKey("matches.id"), nullable=False, index=True),
    Column("proposer_id", BigInteger, nullable=False),
    Column("state", Text, nullable=False),
    Column("at", Double, nullable=False, index=True),
    Column("at_once", Boolean, nullable=False),
    Column("withheld", Boolean, nullable=False),
    Column("due_at", Double, index=True),
    Column("paced_until", Double, nullable=False),
    Column("first_came", Boolean, nullable=False),
    Column("second_came", Boolean, nullable=False),
)

blocks = Table(
    "blocks",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("blocked_id", ForeignKey("players.id"), primary_key=True),
)

deals = Table(
    "deals",
    metadata,
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("dealer", Integer, nullable=False),
    Column("deck", Text, nullable=False),
    Column("salt", Text),
)

moves = Table(
    "moves",
    metadata,
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("deal", Integer, nullable=False),
    Column("move", Text, nullable=False),
    sqlite_with_rowid=False,
)

invitations = Table(
    "invitations",
    metadata,
    Column("code", Text, primary_key=True),
    Column("host_id", ForeignKey("players.id"), nullable=False),
    # No foreign key: a contact may never have written to the bot.
    Column("guest_id", BigInteger),
    Column("guest_username", Text, index=True),
    Column("guest_label", Text),
    Column("rules", JSON, nullable=False),
    Column("target", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("rematch_of", ForeignKey("matches.id"), index=True),
    Column("group_id", BigInteger),
    Column("inline", Boolean, nullable=False, server_default=false()),
    Column("topic_id", BigInteger),
    Column("reply_to", BigInteger),
    Column("delivered_to", BigInteger),
    Column("repeated_at", Double),
    Column("match_id", ForeignKey("matches.id"), index=True),
    Column("language", Text),
    Column("lapses_at", Double),
    Index(None, "state", "created_at"),
    Index(None, "state", "lapses_at"),
    Index(None, "host_id", "state", "created_at"),
    Index(None, "guest_id", "state", "created_at"),
)

recipients = Table(
    "recipients",
    metadata,
    Column("code", ForeignKey("invitations.code"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    Column("state", Text, nullable=False),
    # Whether they began the lesson from it, and until when its host reads that they are learning.
    Column("took_lesson", Boolean, nullable=False, server_default=false()),
    Column("learning_until", Double, index=True),
)

updates = Table(
    "updates",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("update_id", BigInteger, nullable=False, unique=True),
    Column("sender_id", BigInteger, index=True),
    Column("body", Text),
    Column("received_at", Double, nullable=False),
    Column("state", Text, nullable=False),
    Index(None, "state", "id"),
)

chats = Table(
    "chats",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("newest_message_id", BigInteger, nullable=False, default=0),
    Column("parked", Boolean, nullable=False, default=False),
    Column("ready_at", Double, nullable=False, default=0),
    Column("paced_until", Double, nullable=False, default=0),
    Column("failures", Integer, nullable=False, default=0),
    Column("picker", Text),
    Column("picker_at", Double, nullable=False, server_default="0"),
    Column("inline_id", Text),
    Column("menu", Text),
    # When `ready_at` was set, which shows whether the clock has since gone back.
    Column("timed_at", Double, nullable=False, server_default="0"),
)

deliveries = Table(
    "deliveries",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("chat_id", ForeignKey("chats.id"), nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("subject", JSON, nullable=False),
    Column("message_id", BigInteger),
    Column("alert", Boolean, nullable=False),
    Column("topic_id", BigInteger),
    Column("reply_to", BigInteger),
    Column("queued_at", Double),
    sqlite_autoincrement=True,
)

leases = Table(
    "leases",
    metadata,
    Column("subject", Text, primary_key=True),
    Column("worker", Text, nullable=False),
    Column("until", Double, nullable=False),
)

uptime = Table(
    "uptime",
    metadata,
    # There is at most one row.
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen_at", Double, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("id", _Serial, primary_key=True),
    # Null where it was everybody's.
    Column("player_id", BigInteger, index=True),
    Column("began_at", Double, nullable=False),
    Column("ended_at", Double, nullable=False),
)

owner = Table(
    "owner",
    metadata,
    # There is at most one row.
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("bot_id", BigInteger, nullable=False),
    # The app's address at the last start, which is the one on the buttons in the chats.
    Column("app_url", Text),
)

copies = Table(
    "copies",
    metadata,
    Column("path", Text, primary_key=True),
    Column("goes_at", Double, nullable=False),
)

erasures = Table(
    "erasures",
    metadata,
    # A digest of the account, by which a restore finds it in a backup.
    Column("mark", Text, primary_key=True),
    Column("erased_at", Double, nullable=False),
)

erased_activity = Table(
    "erased_activity",
    metadata,
    Column("id", _Serial, primary_key=True),
    # The figure of /admin that a deleted row counted for.
    Column("kind", Text, nullable=False),
    Column("happened_at", Double, nullable=False),
)

bans = Table(
    "bans",
    metadata,
    # No foreign key: a ban outlasts an erasure.
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
)

announcements = Table(
    "announcements",
    metadata,
    Column("id", Text, primary_key=True),
    Column("admin_id", ForeignKey("players.id"), nullable=False),
    Column("text", Text),
    Column("state", Text, nullable=False),
    Column("made_at", Double, nullable=False),
    # People get it in the order of their ids, and the next is the first above this.
    Column("after_id", BigInteger, nullable=False),
    Column("sent", Integer, nullable=False),
)

incidents = Table(
    "incidents",
    metadata,
    # In the host's time zone, as 2026-12-27.
    Column("day", Text, primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("times", Integer, nullable=False),
)

circles = Table(
    "circles",
    metadata,
    # The group's chat id. No foreign key points here, so that its lock holds up nothing else.
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("title", Text),
    Column("moved_to", BigInteger),
)

members = Table(
    "members",
    metadata,
    Column("group_id", BigInteger, primary_key=True, autoincrement=False),
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    Column("present", Boolean, nullable=False, default=True),
    # Only those who have chosen to play there may be named there.
    Column("plays", Boolean, nullable=False, default=False),
    Column("alerts", Boolean, nullable=False, default=False),
    Column("alerted_at", Double),
    # Their last command or tap in the group itself.
    Column("acted_at", Double),
)

seasons = Table(
    "seasons",
    metadata,
    Column("id", Text, primary_key=True),
    Column("group_id", BigInteger, nullable=False, index=True),
    Column("began_at", Double, nullable=False),
    Column("closed_at", Double),
    Column("champion_id", ForeignKey("players.id")),
)

standings = Table(
    "standings",
    metadata,
    Column("season_id", ForeignKey("seasons.id"), primary_key=True),
    # Results name a player by this, so that they still add up after an erasure.
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("earlier", Text, nullable=False),
    # They were level with the season's champion when it closed.
    Column("shares_title", Boolean, nullable=False, server_default=false()),
)

results = Table(
    "results",
    metadata,
    Column("season_id", ForeignKey("seasons.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    # Null once both players are erased. Being unique, it lets no match count twice.
    Column("match_id", ForeignKey("matches.id"), unique=True),
    Column("first", Integer, nullable=False),
    Column("second", Integer, nullable=False),
    Column("winner", Integer),
    # It changed the loser's line alone.
    Column("one_sided", Boolean, nullable=False, server_default=false()),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("group_id", BigInteger, nullable=False, index=True),
    Column("topic_id", BigInteger),
    Column("reply_to", BigInteger),
    # No foreign key: they may never have written to the bot. Null once it is over.
    Column("organiser_id", BigInteger),
    Column("language", Text),
    Column("format", Text, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("target", Integer, nullable=False),
    Column("round_hours", Integer, nullable=False),
    Column("state", Text, nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    Column("round", Integer, nullable=False),
    Column("deadline", Double, nullable=False),
    # Null once the round's players have been warned.
    Column("warn_at", Double),
    # Whether they have been told that the deadline has passed.
    Column("overtime", Boolean, nullable=False, server_default=false()),
    # When its terms were last changed after somebody else had joined.
    Column("changed_at", Double),
)

entrants = Table(
    "entrants",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id"), primary_key=True),
    # In the order of joining, and from the start in that of the draw.
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("withdrawn", Boolean, nullable=False),
)

pairings = Table(
    "pairings",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id"), primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("board", Integer, primary_key=True, autoincrement=False),
    Column("first", Integer),
    Column("second", Integer),
    Column("match_id", ForeignKey("matches.id"), index=True),
    Column("outcome", Text),
    Column("winner", Integer),
    Column("first_points", Integer, nullable=False),
    Column("second_points", Integer, nullable=False),
)

daily_deals = Table(
    "daily_deals",
    metadata,
    # In the host's time zone, as 2026-12-27.
    Column("day", Text, primary_key=True),
    Column("ends_at", Double, nullable=False, index=True),
    Column("dealer", Integer, nullable=False),
    Column("deck", Text, nullable=False),
    Column("salt", Text, nullable=False),
    # What the computer scores in the players' seat, and what it concedes there.
    Column("par_for", Integer),
    Column("par_against", Integer),
    # Until the day ends, a digest of each player who was erased after seeing the pack.
    Column("erased", Text),
)

daily_entries = Table(
    "daily_entries",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("day", ForeignKey("daily_deals.day"), primary_key=True),
    Column("match_id", ForeignKey("matches.id"), nullable=False, unique=True),
    # Null unless it was played out within its day.
    Column("margin", Integer),
    Index(None, "day", "margin"),
)
