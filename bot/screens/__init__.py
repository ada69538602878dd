"""What a player reads and taps. Pure: a view and a language in, text and buttons out."""
