"""Pictures to forward: an invitation and a result. Their cards are ornaments, from no deal."""
