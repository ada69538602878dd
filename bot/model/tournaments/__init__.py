"""Tournaments, and who meets whom in them."""
