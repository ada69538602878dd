"""The picture's three bands, from the top: the opponent, the middle and the reader's hand."""

WIDTH, HEIGHT = SIZE = 960, 720
MARGIN = 12

OPPONENT_SHARE = 124 / 720
"""The top of the height, which a small phone may scroll away. The next tap needs nothing there."""

MIDDLE_TOP = round(HEIGHT * OPPONENT_SHARE)
MIDDLE_BOTTOM = 456

PLATE = 250, 100
"""The size of a player's name and score, and of the trump."""
LEFT = MARGIN + PLATE[0] // 2
RIGHT = WIDTH - LEFT
"""The centres of the columns on either side of the trick."""
PLATES_Y = MIDDLE_BOTTOM - MARGIN - PLATE[1] // 2
