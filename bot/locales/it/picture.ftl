## Labels in the picture. They take no arguments, and a long one is set smaller.

picture-you = Tu
picture-opponent = Avversario
picture-stock = Mazzo
picture-trump = Atout
# Set on two lines, broken at the first space.
picture-your-turn = Tocca a te
# Followed by the opponent's name.
picture-their-turn = Ora gioca
# Set on two lines, broken at the last space.
picture-may-declare = Puoi dichiarare
# Above the card just drawn.
picture-drawn = Nuova
# Above the card that a review prefers.
picture-better = Meglio
# Followed by the deal's number.
picture-deal = Smazzata
picture-tip = Gioca con i pulsanti qui sotto
# After the opponent's name.
picture-declares = dichiara
picture-you-took = Presa tua
picture-they-took = Presa sua
# Followed by "13/24".
picture-trick = Presa
picture-last = Ultima presa
picture-over = Smazzata finita
picture-follow-suit = Obbligo di seme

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
