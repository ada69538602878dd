"""What one player can say to the other. The keys are stored, and sit in buttons."""

REMARKS = ("well_played", "thanks", "ouch", "lucky", "later", "good_game")
