## The lesson, in the tutor's voice. Its cards are those of the script in engine/tutorial.py.
## With the rest of its five tables, it must stay within 250 words.

lesson-trick = One card each: the higher of the suit led wins. The order is A, 10, K{"\u00A0"}(king), Q{"\u00A0"}(queen), J{"\u00A0"}(jack), 9. Tap { $bold }A♠{ $end }.
lesson-marriage = Win a trick, and you may show a combination for points. You hold king and queen of clubs: tap { $bold }Common marriage{ $end }.
lesson-points = Cards you win score too, aces and tens most. A nine is worth nothing: tap { $bold }9♦{ $end }.
lesson-trump = Hearts are trump, and beat other suits. While the stock lasts, you may play any card: tap { $bold }J♥{ $end }.
lesson-pinnacolo = Q♠ with J♦ gives the game its name. In the end, most points wins: tap { $bold }Pinnacolo{ $end }.

## After it

lesson-done = 🎓 { $bold }There, you can play!{ $end }
lesson-left = 🎓 { $bold }All right, no lesson.{ $end }
lesson-rest = I’ll tell you the rest as we go.
lesson-back = { lesson-done } Go ahead and accept: I’ll tell you the rest as we go.
lesson-question = Leave the lesson? You can take it again at any time.
button-play-beginner = Play the Beginner
button-warm-up = Try the computer first
button-take-up = Go on: { $name }
app-play-beginner = Play the Beginner
app-warm-up = Try the computer first

## For the challenger. Whoever opens a link stays unnamed.

guest-learning = 🎓 { $name } is learning to play.
someone-learning = 🎓 Someone has opened your invitation, and is learning to play.
listed-learning = Learning to play

## Each is told once, at a table, in 100 characters at most. engine/views/topics.py says when.

topic-tricks = The higher card of the suit led wins: A, 10, K{"\u00A0"}(king), Q{"\u00A0"}(queen), J{"\u00A0"}(jack), 9.
topic-trump = { $trump } is trump, and beats every other suit.
topic-any_card = While the stock lasts you need not follow suit: play any card.
topic-points = Cards you win score points: ace { $ace }, ten 10, king 4, queen 3, jack 2.
topic-declaring = A trick’s winner may declare a combination, and scores it at once.
topic-ten = Mind: the 10 beats the king.
topic-twins = Of two equal cards, the one played first wins.
topic-face_up = Declared cards can still be played, and you keep the points.
topic-one_meld = One combination a trick: for another, you must win again.
topic-reuse = A declared card counts again in another kind of combination, or a richer one.
topic-dis = The 9 of trump is the Dis: after winning a trick, show it or swap it for the upcard, for 10.
topic-last_card = Last trick for declaring! Its winner shows the last card, and the loser takes the upcard.
topic-last_trick = The last trick is worth 10 more.
