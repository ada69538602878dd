"""From Telegram to a handler: each update is saved, then handled exactly once."""
