## The lesson, in the tutor's voice. Its cards are those of the script in engine/tutorial.py.
## With the rest of its five tables, it must stay within 250 words.

lesson-trick = One card each, and the higher of a suit wins: A, 10, K{"\u00A0"}(king), Q{"\u00A0"}(queen), J{"\u00A0"}(jack), 9. Tap{"\u00A0"}{ $bold }A♠{ $end }.
lesson-marriage = A trick’s winner may show a combination for points. King and queen of clubs: tap { $bold }Common marriage{ $end }.
lesson-points = Cards you win score too, aces and tens most. A nine is worth nothing: tap { $bold }9♦{ $end }.
lesson-trump = Hearts are trump, and beat other suits. For now, you needn’t follow suit: tap{"\u00A0"}{ $bold }J♥{ $end }.
lesson-pinnacolo = Q♠ with J♦ gives the game its name. In the end, most points wins: tap { $bold }Pinnacolo{ $end }.

## After it

lesson-done = 🎓 { $bold }There, you can play!{ $end }
lesson-left = 🎓 { $bold }All right, no lesson.{ $end }
lesson-rest = I’ll tell you the rest as we go.
lesson-back = 🎓 { $bold }Now you can play, and { $name } is waiting!{ $end }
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

## Each is told once, at a table, in 70 characters at most. engine/views/topics.py says when.

topic-tricks = The higher of a suit wins: A, 10, K{"\u00A0"}(king), Q{"\u00A0"}(queen), J{"\u00A0"}(jack), 9.
topic-trump = { $trump } is trump, and beats every other suit.
topic-any_card = While the stock lasts, you need not follow suit.
topic-points = Cards won score: ace{"\u00A0"}{ $ace }, ten{"\u00A0"}10, king{"\u00A0"}4, queen{"\u00A0"}3, jack{"\u00A0"}2.
topic-declaring = A trick’s winner may declare a combination for points.
topic-ten = Mind: the 10 beats the king.
topic-twins = Of two equal cards, the one played first wins.
topic-face_up = Declared cards can still be played, and you keep the points.
topic-one_meld = You may declare one combination for each trick won.
topic-reuse = A card counts again in another kind of combination, or a richer one.
topic-dis = The 9 of trump is the Dis: it scores 10{ $swaps ->
        [yes] , and swaps for the upcard.
       *[no] {" "}when shown after a trick.
    }
topic-last_card = Last trick for declaring: its winner shows the card they draw.
topic-last_trick = The last trick is worth 10 more.

## In /privacy

privacy-lesson = <b>Learning</b>
    I note which rules I have told you. If you take the lesson from an invitation, its sender sees that a guest is learning.
