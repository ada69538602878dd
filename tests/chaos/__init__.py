"""Many matches at once, against a bot that is killed at random and a Telegram that misbehaves."""
