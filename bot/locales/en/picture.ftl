## Labels in the picture. They take no arguments, and a long one is set smaller.

picture-you = You
picture-opponent = Opponent
picture-stock = Stock
picture-trump = Trump
# Set on two lines, broken at the first space.
picture-your-turn = Your turn
# Followed by the opponent's name.
picture-their-turn = Waiting for
# Set on two lines, broken at the last space.
picture-may-declare = You may declare
# Above the card just drawn.
picture-drawn = New
# Above the card that a review prefers.
picture-better = Better
# Followed by the deal's number.
picture-deal = Deal
picture-tip = Use the buttons below
# After the opponent's name.
picture-declares = declares
picture-you-took = You took
picture-they-took = They took
# Followed by "13/24".
picture-trick = Trick
picture-last = Last trick
picture-over = Deal over
picture-follow-suit = Follow suit

## The pictures of an invitation and a result. A long line is set smaller.

poster-game = Pinnacolo
# Each is followed by the name of the game.
poster-invites = { $name } invites you to play
poster-invited = Come and play
# Three short lines.
poster-steps =
    Win tricks
    Show combinations
    Most points wins
poster-wins = { The-name } wins
poster-how = { $how ->
        [resigned] at Pinnacolo, by resignation
        [forfeited] at Pinnacolo, by claim
        [on_time] at Pinnacolo, on time
       *[played] at Pinnacolo
    }
# Also the last line of a result that has no picture.
verdict = { $outcome ->
        [won] You won!
        [lost] You lost this time
       *[drawn] A draw
    }
