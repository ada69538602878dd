"""Circles: members, seasons and their standings, tournaments, and the deal of the day.

The results that groups already have are rated by the bot as it starts.
"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "circles",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("title", sa.Text()),
        sa.Column("moved_to", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name="pk_circles"),
    )
    op.create_table(
        "daily_deals",
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("ends_at", sa.Double(), nullable=False),
        sa.Column("dealer", sa.Integer(), nullable=False),
        sa.Column("deck", sa.Text(), nullable=False),
        sa.Column("salt", sa.Text(), nullable=False),
        sa.Column("par_for", sa.Integer()),
        sa.Column("par_against", sa.Integer()),
        sa.Column("erased", sa.Text()),
        sa.PrimaryKeyConstraint("day", name="pk_daily_deals"),
    )
    op.create_index("ix_daily_deals_ends_at", "daily_deals", ["ends_at"])

    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("group_id", sa.BigInteger(), nullable=False),
        sa.Column("topic_id", sa.BigInteger()),
        sa.Column("reply_to", sa.BigInteger()),
        sa.Column("organiser_id", sa.BigInteger()),
        sa.Column("language", sa.Text()),
        sa.Column("format", sa.Text(), nullable=False),
        sa.Column("rules", sa.JSON(), nullable=False),
        sa.Column("target", sa.Integer(), nullable=False),
        sa.Column("round_hours", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("deadline", sa.Double(), nullable=False),
        sa.Column("warn_at", sa.Double()),
        sa.PrimaryKeyConstraint("id", name="pk_tournaments"),
    )
    op.create_index("ix_tournaments_group_id", "tournaments", ["group_id"])
    op.create_index("ix_tournaments_state", "tournaments", ["state"])

    op.create_table(
        "daily_entries",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.Column("margin", sa.Integer()),
        sa.ForeignKeyConstraint(["day"], ["daily_deals.day"], name="fk_daily_entries_day"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_daily_entries_match_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_daily_entries_player_id"),
        sa.PrimaryKeyConstraint("player_id", "day", name="pk_daily_entries"),
        sa.UniqueConstraint("match_id", name="uq_daily_entries_match_id"),
    )
    op.create_index("ix_daily_entries_day_margin", "daily_entries", ["day", "margin"])

    op.create_table(
        "entrants",
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_entrants_player_id"),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name="fk_entrants_tournament_id"
        ),
        sa.PrimaryKeyConstraint("tournament_id", "number", name="pk_entrants"),
    )
    op.create_index("ix_entrants_player_id", "entrants", ["player_id"])

    op.create_table(
        "members",
        sa.Column("group_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("present", sa.Boolean(), nullable=False),
        sa.Column("plays", sa.Boolean(), nullable=False),
        sa.Column("alerts", sa.Boolean(), nullable=False),
        sa.Column("alerted_at", sa.Double()),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_members_player_id"),
        sa.PrimaryKeyConstraint("group_id", "player_id", name="pk_members"),
    )
    op.create_index("ix_members_player_id", "members", ["player_id"])

    op.create_table(
        "pairings",
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("round", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("board", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("first", sa.Integer()),
        sa.Column("second", sa.Integer()),
        sa.Column("match_id", sa.Text()),
        sa.Column("outcome", sa.Text()),
        sa.Column("winner", sa.Integer()),
        sa.Column("first_points", sa.Integer(), nullable=False),
        sa.Column("second_points", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_pairings_match_id"),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name="fk_pairings_tournament_id"
        ),
        sa.PrimaryKeyConstraint("tournament_id", "round", "board", name="pk_pairings"),
    )
    op.create_index("ix_pairings_match_id", "pairings", ["match_id"])

    op.create_table(
        "seasons",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("group_id", sa.BigInteger(), nullable=False),
        sa.Column("began_at", sa.Double(), nullable=False),
        sa.Column("closed_at", sa.Double()),
        sa.Column("champion_id", sa.BigInteger()),
        sa.ForeignKeyConstraint(["champion_id"], ["players.id"], name="fk_seasons_champion_id"),
        sa.PrimaryKeyConstraint("id", name="pk_seasons"),
    )
    op.create_index("ix_seasons_group_id", "seasons", ["group_id"])

    op.create_table(
        "results",
        sa.Column("season_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("match_id", sa.Text()),
        sa.Column("first", sa.Integer(), nullable=False),
        sa.Column("second", sa.Integer(), nullable=False),
        sa.Column("winner", sa.Integer()),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_results_match_id"),
        sa.ForeignKeyConstraint(["season_id"], ["seasons.id"], name="fk_results_season_id"),
        sa.PrimaryKeyConstraint("season_id", "number", name="pk_results"),
        sa.UniqueConstraint("match_id", name="uq_results_match_id"),
    )
    op.create_table(
        "standings",
        sa.Column("season_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("played", sa.Integer(), nullable=False),
        sa.Column("won", sa.Integer(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("earlier", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_standings_player_id"),
        sa.ForeignKeyConstraint(["season_id"], ["seasons.id"], name="fk_standings_season_id"),
        sa.PrimaryKeyConstraint("season_id", "number", name="pk_standings"),
    )
    op.create_index("ix_standings_player_id", "standings", ["player_id"])

    op.add_column("invitations", sa.Column("lapses_at", sa.Double()))
    op.create_index("ix_invitations_state_lapses_at", "invitations", ["state", "lapses_at"])

    op.add_column("matches", sa.Column("tournament_id", sa.Text()))
    op.add_column("matches", sa.Column("sealed_until", sa.Double()))
    op.add_column("matches", sa.Column("score_due", sa.Double()))
    op.create_index("ix_matches_score_due", "matches", ["score_due"])

    op.add_column("seats", sa.Column("time_used", sa.Double()))
    op.execute("INSERT INTO players (id, name, rules, target) VALUES (-7, 'Computer 📅', '{}', 0)")
    op.execute(
        "INSERT INTO members (group_id, player_id, present, plays, alerts) "
        "SELECT DISTINCT group_id, players.id, TRUE, TRUE, FALSE "
        "FROM matches JOIN seats ON match_id = matches.id JOIN players ON players.id = player_id "
        "WHERE group_id < 0 AND players.id > 0"
    )
