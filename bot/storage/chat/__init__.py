"""The chat's own tables: what Telegram has sent, and what it is yet to be sent."""
