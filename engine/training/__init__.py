"""Makes the players' weights: `python -m engine.training`. Nothing else imports it."""
