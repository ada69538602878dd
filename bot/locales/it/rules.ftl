rules-basics-title = Le regole del Pinnacolo
rules-basics =
    Si gioca in due con 48 carte, due copie di ciascuna. Dalla più forte: { $bold }A 10 K Q J 9{ $end }. Il 10 batte il re!
    Il mazziere dà 12 carte a testa e ne scopre una: il suo seme è l’{ $bold }atout{ $end }, cioè la briscola.
rules-early-title = Prese 1–12
rules-early =
    Giochi la carta che vuoi. Prende la più alta del seme giocato per primo, o l’atout; fra due carte uguali, la prima. Chi prende può dichiarare; poi pescano entrambi, e chi ha preso gioca per primo. Chi fa la presa 12 mostra l’ultima carta del mazzo{ $last_card_melds ->
        [yes] {" "}e può usarla per dichiarare
       *[no] , dopo aver dichiarato
    }; la carta scoperta va all’avversario.
rules-late-title = Prese 13–24
rules-late =
    Si risponde al seme; chi non ce l’ha taglia con l’atout. { $head_trump ->
        [yes] Sull’atout si deve superare, se si può. Non
       *[no] Non
    } si dichiara più.
rules-melds-title = Dichiarazioni
rules-melds =
    { $double_pinochle ->
        [yes] 300 doppio Pinnacolo: due Q♠ e due J♦{"\u000A"}
       *[no] {""}
    }150 scala: A 10 K Q J di atout
    100 · 80 · 60 · 40 quattro assi, re, regine o fanti, uno per seme
    40 matrimonio reale: K Q di atout
    40 Pinnacolo: Q♠ J♦
    20 matrimonio comune: K Q di un altro seme
    10 Dis: il 9 di atout
rules-melds-details =
    Una dichiarazione per presa, con almeno una carta mai dichiarata. Le carte restano scoperte e si possono giocare. Una carta si riusa in una dichiarazione di altro tipo, o in una dello stesso tipo che vale di più: prima il matrimonio reale, poi la scala.
    Il Dis si aggiunge alla dichiarazione: lo mostri, o lo cambi con la carta scoperta. Se la carta scoperta è un 9, i 10 punti vanno subito al mazziere.
rules-points-title = Punti
rules-points =
    Asso { $ace }, dieci 10, re 4, regina 3, fante 2{ $late_nine ->
        [0] {""}
       *[other] , nove { $late_nine } nelle prese 13–24
    }. L’ultima presa ne vale altri 10. { $rounding ->
        [up] Se il totale delle prese finisce per 7, 8 o 9, sale alla decina: 147 diventa 150.
        [tens] Il totale delle prese si arrotonda alla decina: 147 diventa 150, e 146 diventa 140.
       *[none] Non si arrotonda.
    }
    Vince chi ha più punti alla fine della smazzata o, se c’è un traguardo, della smazzata in cui qualcuno lo raggiunge.
rules-of-match = <b>Queste sono le regole della tua partita con { the-name }</b> (inizio: { $date }).
rules-of-challenges = Sono le regole delle tue sfide: puoi cambiarle in /impostazioni.
