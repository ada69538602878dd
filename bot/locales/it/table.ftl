## The first line. "Tocca a te" appears exactly when the reader is to move.

turn-open = 🟢 <b>Tocca a te</b>: apri tu contro { $name }
turn-lead = 🟢 <b>Tocca a te</b>: presa tua, esci tu
turn-reply = 🟢 <b>Tocca a te</b>: { $name } gioca <b>{ $card }</b>
turn-declare = 🟢 <b>Tocca a te</b>: presa tua, puoi dichiarare
wait-open = ⏳ Apre { $name }
wait-lead = ⏳ Ha preso { $name }: aspetta che esca
wait-reply = ⏳ Hai giocato <b>{ $card }</b>: risponde { $name }

## The table

table-stock = Atout { $trump } ({ $upcard }) · mazzo { $stock }
table-no-stock = Atout { $trump } · presa { $trick } di 24
table-deal = smazzata{"\u00A0"}{ $deal }
table-score = Tu <b>{ $mine }</b> · { $name } <b>{ $theirs }</b>{ $target ->
        [0] {""}
       *[other] {" "}· si va a { $target }
    }
table-their-cards = In tavola, { $name }: { $cards }
table-my-cards = In tavola, tu: { $cards }
table-hand = Le tue carte: { $cards }
table-picked = <b>{ $twins ->
        [1] Giochi { $card }?
       *[other] Hai dichiarato due { $card }: quale giochi?
    }</b>
table-remark = 💬 { $name }: «{ $remark }»
table-remind = ⏰ Promemoria: { $name } aspetta la tua mossa.
table-nudge = 🔔 { $name } ti ricorda che aspetta la tua mossa.
table-may-claim = ⌛ { $name } non gioca da 14 giorni. Da «Altro» puoi vincere a tavolino o annullare la partita.
table-fingerprint = 🔏 Impronta del mazzo: <code>{ $fingerprint }</code>
table-moved = Questo tavolo non è più in uso. Le partite aperte sono in /partite.
table-late = ❗ <i>Mazzo finito, cambiano le regole: si risponde al seme, e chi non ce l’ha taglia.{ $head_trump ->
        [yes] {" "}Sull’atout si deve superare.
       *[no] {""}
    }</i>

## What has just happened

news-trick = Presa precedente: { $mine ->
        [yes] tua
       *[no] sua
    } ({ $cards }) +{ $points }
news-earlier-trick = Presa { $number }: { $mine ->
        [yes] tua
       *[no] sua
    } ({ $cards })
news-meld = ✨ { $mine ->
        [yes] Hai dichiarato
       *[no] { $name } dichiara
    } <b>{ $meld }</b> ({ $cards }) +{ $points }
news-dis-turned-up = ✨ La carta scoperta è il Dis: +10 { $mine ->
        [yes] per te, che dai le carte
       *[no] per { $name }, che dà le carte
    }
news-dis-shown = ✨ { $mine ->
        [yes] Hai mostrato
       *[no] { $name } mostra
    } il <b>Dis</b> +10
news-dis-swapped = ✨ { $mine ->
        [yes] Hai cambiato
       *[no] { $name } cambia
    } il <b>Dis</b> con { $card } +10
news-drew = Hai pescato <b>{ $card }</b>
news-last-card = { $mine ->
        [yes] Hai pescato e mostrato
       *[no] { $name } pesca e mostra
    } l’ultima carta: <b>{ $card }</b>
news-upcard = { $mine ->
        [yes] Hai preso
       *[no] { $name } prende
    } la carta scoperta: <b>{ $card }</b>

## Melds

meld-double_pinochle = doppio Pinnacolo
meld-run = scala
meld-four_aces = quattro assi
meld-four_kings = quattro re
meld-four_queens = quattro regine
meld-four_jacks = quattro fanti
meld-royal_marriage = matrimonio reale
meld-common_marriage = matrimonio comune
meld-pinnacolo = Pinnacolo
meld-dis = Dis

## Buttons

button-score = Punti
button-melds = Aiuto
button-more = Altro
button-back-to-cards = ‹ Torna alle carte
button-play = Gioca { $card }
button-next-match = Prossima partita ({ $count }) ›
button-nudge = 🔔 Sollecita
button-claim = Vinco a tavolino
button-call-off = Annullo la partita
button-swap-dis = Cambia il Dis con { $card }
button-show-dis = Mostra il Dis
button-pass = { $more ->
        [yes] Non dichiaro altro
       *[no] Non dichiaro
    }

## Pop-ups and toasts: 200 characters at most

popup-score =
    In questa smazzata
    Tu: dichiarazioni { $my_melds }, prese { $my_tricks }
    { $name }: dichiarazioni { $their_melds }, prese { $their_tricks }

    Partita: { $mine } a { $theirs }{ $target ->
        [0] {""}
       *[other] , si va a { $target }
    }
toast-empty-suit = Non hai carte di questo seme.
illegal-must_follow_suit = A mazzo finito si risponde al seme: devi giocare { $led }.
illegal-must_trump = A mazzo finito chi non ha { $led } deve tagliare: gioca un atout { $trump }.
illegal-must_head_trump = Sull’atout si deve superare, se si può: gioca un { $trump } più alto.
illegal-card_not_held = Questa carta non è fra le tue.
illegal-must_draw = Prima scegli se dichiarare.
illegal-not_declaring = Si dichiara solo dopo aver fatto una delle prime 12 prese.
illegal-not_a_meld = Queste carte non formano una dichiarazione.
illegal-one_meld_a_trick = Si fa una sola dichiarazione per presa, più il Dis.
illegal-no_new_card = Serve almeno una carta che non hai ancora dichiarato.
illegal-card_already_served = Una carta si riusa solo in una dichiarazione di altro tipo, o che vale di più.
illegal-not_a_dis = Il Dis è il 9 di atout.
illegal-dis_already_scored = Questo Dis è già stato contato.
illegal-upcard_is_nine = La carta scoperta è già un 9: il Dis si può solo mostrare.

## Table remarks

remark-well_played = Bella presa!
remark-thanks = Grazie!
remark-ouch = Ahi, ahi…
remark-lucky = Che carte!
remark-later = Torno più tardi
remark-good_game = Bella partita!
toast-remarked = «{ $remark }» è sul suo tavolo.
toast-nudged = Sollecito inviato.

## Cards as a screen reader says them

spoken-suit = { $suit ->
        [S] picche
        [H] cuori
        [D] quadri
       *[C] fiori
    }
spoken-card = { $rank ->
        [ace] Asso
        [ten] Dieci
        [king] Re
        [queen] Regina
        [jack] Fante
       *[nine] Nove
    } di { spoken-suit }
spoken-void = Niente { spoken-suit }
spoken-label = { $card }{ $twins ->
        [1] {""}
       *[other] , due copie
    }{ $up ->
        [yes] , in tavola
       *[no] {""}
    }{ $locked ->
        [yes] , non giocabile
       *[no] {""}
    }
