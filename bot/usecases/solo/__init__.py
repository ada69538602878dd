"""Playing alone: the computer, the tutorial, the deal of the day, reviews and practice."""
