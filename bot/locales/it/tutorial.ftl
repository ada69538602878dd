## The lesson, in the tutor's voice. Its cards are those of the script in engine/tutorial.py.
## With the rest of its five tables, it must stay within 250 words.

lesson-trick = Una carta a testa: prende la più alta del primo seme. L’ordine è A, 10, K{"\u00A0"}(re), Q{"\u00A0"}(regina), J{"\u00A0"}(fante), 9. Tocca { $bold }A♠{ $end }.
lesson-marriage = Chi prende può mostrare una combinazione e segnare punti. Hai re e regina di fiori: tocca { $bold }Matrimonio{ $end }.
lesson-points = Anche le carte prese fanno punti, soprattutto assi e dieci. Il nove non vale niente: tocca { $bold }9♦{ $end }.
lesson-trump = Cuori è l’atout, cioè la briscola: batte gli altri semi. Finché c’è il mazzo giochi quel che vuoi: tocca { $bold }J♥{ $end }.
lesson-pinnacolo = Q♠ e J♦ insieme danno il nome al gioco. Alla fine vince chi ha più punti: tocca { $bold }Pinnacolo{ $end }.

## After it

lesson-done = 🎓 { $bold }Ecco, sai già giocare!{ $end }
lesson-left = 🎓 { $bold }Va bene, niente lezione.{ $end }
lesson-rest = Il resto te lo dico strada facendo.
lesson-back = { lesson-done } Accetta pure: il resto te lo dico strada facendo.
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

## Each is told once, at a table, in 100 characters at most. engine/views/topics.py says when.

topic-tricks = Prende la più alta del primo seme: A, 10, K{"\u00A0"}(re), Q{"\u00A0"}(regina), J{"\u00A0"}(fante), 9.
topic-trump = L’atout, cioè la briscola, è { $trump }: batte tutti gli altri semi.
topic-any_card = Finché c’è il mazzo non devi rispondere al seme: gioca quel che vuoi.
topic-points = Le carte prese fanno punti: asso { $ace }, dieci 10, re 4, regina 3, fante 2.
topic-declaring = Chi prende può dichiarare una combinazione, e ne segna subito i punti.
topic-ten = Occhio: il 10 batte il re.
topic-twins = Fra due carte uguali prende quella giocata per prima.
topic-face_up = Le carte dichiarate si giocano come le altre, e i punti restano tuoi.
topic-one_meld = Una sola combinazione per presa: per un’altra devi prendere ancora.
topic-reuse = Una carta dichiarata si riusa in una combinazione di altro tipo, o più ricca.
topic-dis = Il 9 di atout è il Dis: chi prende lo mostra, o lo cambia con la scoperta, e segna 10.
topic-last_card = Ultima presa per dichiarare! Chi prende mostra l’ultima carta, chi perde ha la scoperta.
topic-last_trick = L’ultima presa vale 10 punti in più.
