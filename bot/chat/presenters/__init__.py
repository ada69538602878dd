"""Notices, and how each becomes a screen from what is stored at the moment of sending."""
