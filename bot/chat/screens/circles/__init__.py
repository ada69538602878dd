"""Groups that play: their members, standings and matches."""
