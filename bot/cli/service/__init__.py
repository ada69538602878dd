"""The bot as a service of one user's, which starts with the computer."""
