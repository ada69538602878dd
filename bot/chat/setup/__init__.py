"""What `pinnacolo setup` asks of Telegram."""
