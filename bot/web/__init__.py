"""HTTP, for Telegram's webhook and for the host's monitoring."""
