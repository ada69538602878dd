"""From the outbox to Telegram: plan the next message, send it, and record the outcome."""
