## The pictures of an invitation and a result. A long line is set smaller.

poster-game = Pinnacolo
# Each is followed by the name of the game.
poster-invites = { $name } ti invita a giocare a
poster-invited = Vieni a giocare a
# Three short lines.
poster-steps =
    Fai le prese
    Mostra le combinazioni
    Vince chi ha più punti
poster-wins = Vince { the-name }
poster-how = { $how ->
        [resigned] a Pinnacolo, per abbandono
        [forfeited] a Pinnacolo, a tavolino
        [on_time] a Pinnacolo, per tempo scaduto
       *[played] a Pinnacolo
    }
# Also the last line of a result that has no picture.
verdict = { $outcome ->
        [won] Hai vinto!
        [lost] Stavolta hai perso
       *[drawn] Pareggio
    }
