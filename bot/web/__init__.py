"""HTTP: the Mini App, Telegram's webhook, and the host's monitoring."""
