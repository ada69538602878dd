"""The computer players: a View goes in and a move comes out."""
