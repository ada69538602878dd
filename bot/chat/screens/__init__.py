"""What a player reads and taps in the chat. Values and a language in, text and buttons out."""
