"""A group's tournaments."""
