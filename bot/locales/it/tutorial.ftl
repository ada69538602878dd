## The lesson, in the tutor's voice. Its cards are those of the script in engine/tutorial.py.
## With the rest of its five tables, it must stay within 250 words.

lesson-trick = Una carta a testa, e prende la più alta del seme: A, 10, K{"\u00A0"}(re), Q{"\u00A0"}(regina), J{"\u00A0"}(fante), 9. Tocca{"\u00A0"}{ $bold }A♠{ $end }.
lesson-marriage = Chi prende può mostrare una combinazione e segnare punti. Hai re e regina di fiori: tocca { $bold }Matrimonio{ $end }.
lesson-points = Fanno punti anche le carte prese, più di tutte assi e dieci. Il nove vale zero: tocca{"\u00A0"}{ $bold }9♦{ $end }.
lesson-trump = Cuori è l’atout, cioè la briscola: batte gli altri semi. Per ora non devi rispondere al seme: tocca{"\u00A0"}{ $bold }J♥{ $end }.
lesson-pinnacolo = Q♠ e J♦ insieme danno il nome al gioco. Alla fine vince chi ha più punti: tocca { $bold }Pinnacolo{ $end }.

## After it

lesson-done = 🎓 { $bold }Ecco, sai già giocare!{ $end }
lesson-left = 🎓 { $bold }Va bene, niente lezione.{ $end }
lesson-rest = Il resto te lo dico strada facendo.
lesson-back = 🎓 { $bold }Ora sai giocare, e { $name } ti aspetta!{ $end }
lesson-question = Vuoi lasciare la lezione? Puoi rifarla quando vuoi.
button-play-beginner = Gioca col Principiante
button-warm-up = Prima provo col computer
button-take-up = Riprendi: { $name }
app-play-beginner = Gioca col Principiante
app-warm-up = Prima provo col computer

## For the challenger. Whoever opens a link stays unnamed.

guest-learning = 🎓 { $name } sta imparando a giocare.
someone-learning = 🎓 Qualcuno ha aperto l’invito e sta imparando a giocare.
listed-learning = Sta imparando a giocare

## Each is told once, at a table, in 70 characters at most. engine/views/topics.py says when.

topic-tricks = Prende la più alta del seme: A, 10, K{"\u00A0"}(re), Q{"\u00A0"}(regina), J{"\u00A0"}(fante), 9.
topic-trump = L’atout, cioè la briscola, è { $trump }: batte gli altri semi.
topic-any_card = Finché c’è il mazzo non devi rispondere al seme.
topic-points = Punti delle carte prese: asso{"\u00A0"}{ $ace }, dieci{"\u00A0"}10, re{"\u00A0"}4, regina{"\u00A0"}3, fante{"\u00A0"}2.
topic-declaring = Chi prende può dichiarare una combinazione e segnare punti.
topic-ten = Occhio: il 10 batte il re.
topic-twins = Fra due carte uguali prende quella giocata per prima.
topic-face_up = Puoi giocare le carte dichiarate: i punti restano tuoi.
topic-one_meld = Si dichiara una sola combinazione per presa.
topic-reuse = Una carta si riusa in combinazioni di altro tipo, o più ricche.
topic-dis = Il 9 di atout è il Dis: vale 10{ $swaps ->
        [yes] {" "}e si può cambiare con la scoperta.
       *[no] {" "}per chi lo mostra dopo una presa.
    }
topic-last_card = Ultima presa per dichiarare: chi prende mostra la carta pescata.
topic-last_trick = L’ultima presa vale 10 punti in più.

## In /privacy

privacy-lesson = <b>Mentre impari</b>
    Mi segno quali regole ti ho già spiegato. Se cominci la lezione da un invito, chi l’ha mandato vede che stai imparando.
