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
