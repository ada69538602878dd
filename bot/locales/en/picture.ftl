## Labels in the picture. They take no arguments, and a long one is set smaller.

picture-you = You
picture-opponent = Opponent
picture-melds = MELDS
picture-trump = Trump
# Set on two lines, broken at the first space.
picture-your-turn = Your turn
picture-you-took = You took
picture-they-took = They took
# Followed by "13/24".
picture-trick = Trick
picture-last = Last trick
picture-over = Deal over
picture-follow-suit = Follow suit
