"""The Telegram bot. Its public surface is the `pinnacolo` command; every module is internal."""
