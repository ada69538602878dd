"""What the database says of the one open match, to hold the page against."""

_SEATS = "FROM seats JOIN matches ON matches.id = match_id"


def awaited(club):
    """The id of the player whose turn it is, or None once the match is over."""
    assert club.count("matches"), "No match has begun: wait for the table first."
    found = club.sql(f"SELECT player_id {_SEATS} WHERE seat = turn AND finished_at IS NULL")
    return found[0][0] if found else None


def totals(club, person):
    """Theirs first."""
    query = f"SELECT seat, points_0, points_1 {_SEATS} WHERE player_id = :id"
    [(seat, *points)] = club.sql(query, id=person.phone.id)
    return points[seat], points[1 - seat]
