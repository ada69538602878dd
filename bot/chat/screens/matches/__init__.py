"""Matches: the table, its moves, and how they end."""
