"""Challenges and rematch offers."""
