## The guided deal, in the tutor's voice: one idea in 170 characters at most, then what to tap.
## The cards named here are those of the script in engine/tutorial.py.

## Tricks

lesson-trick = Let’s learn by playing. We each play a card, and the higher card of the suit led wins the <b>trick</b>. Aces are highest: tap <b>A♣</b>.
lesson-lead = You won it! After a trick we each draw a card (I see to that), and the winner leads. Lead a low card this time: tap <b>9♠</b>.
lesson-ten = Mind the order of the cards: A, 10, K, Q, J, 9. The <b>10 beats the king</b>! Tap <b>10♣</b>.
lesson-trump = The upcard sets the <b>trump</b> suit: here it is hearts, which beat any other suit. Save your hearts for later, and tap <b>9♦</b>.
lesson-any-card = While the stock lasts <b>you need not follow suit</b>. Your K♦ would lose to my 10, so keep it and give me a low card: tap <b>9♣</b>.
lesson-points = The cards you win score <b>points</b>: ace 15, ten 10, king 4, queen 3, jack 2, nine nothing. My ace is worth trumping: tap <b>J♥</b>.

## Melds

lesson-marriage = Whoever wins a trick may <b>declare</b> a meld and score it at once. A king and queen of one suit make 20: tap <b>Common marriage</b>.
lesson-still-playable = Declared cards lie face up, but <b>you can still play them</b> and you keep the points. Try it: tap <b>K♠</b>.
lesson-tutor-declares = I won that trick, so I got to declare. You have K♥ and Q♥, but <b>you must win a trick to declare</b> them: tap <b>Q♣</b>.
lesson-royal-marriage = The king and queen of trumps are worth double: 40 points. Tap <b>Royal marriage</b>.
lesson-win-to-declare = With the J♥ you hold A, 10, K, Q, J of trumps: the <b>run</b>! A trick allows one meld, so you need to win another: tap <b>A♠</b>.
lesson-run = K♥ and Q♥ <b>can be used again</b>, because the run is worth more than the marriage: another 150 points. Tap <b>Run</b>.
lesson-pinnacolo-ahead = Q♠ and J♦ together make the <b>Pinnacolo</b>, which gives the game its name. Win again to declare it: tap <b>A♣</b>.
lesson-pinnacolo = The Q♠ from your marriage also counts in <b>another kind of meld</b>, as long as one card is new: here, the J♦. Tap <b>Pinnacolo</b>.

## The Dis and the end of the stock

lesson-dis-ahead = The 9 of trumps is called the <b>Dis</b>, and scores 10. It too is declared after winning a trick: tap <b>A♠</b>.
lesson-dis = You may show the Dis or <b>swap it for the upcard</b>. It scores 10 either way, and a 10♥ is worth having. Tap <b>Swap the Dis</b>.
lesson-last-card = The stock is running out. This trick’s winner draws and shows the <b>last face-down card</b>, and may still declare. The loser gets the upcard. Tap <b>A♦</b>.

## The last twelve tricks

lesson-new-rules = Twelve tricks are left, with <b>no more drawing or declaring</b>. You may still lead any card: tap <b>Q♠</b>.
lesson-follow-suit = Now <b>you must follow suit</b>: you have diamonds, so you cannot trump. Give me the cheaper one: tap <b>J♦</b>.
lesson-must-trump = You have no spades left. If you cannot follow suit <b>you must trump</b>, if you can. The lowest will do: tap <b>J♥</b>.

## Free play. A tip must hold whether the learner leads or replies.

lesson-free = You know the rules: from here on, you choose. Try to win aces and tens. Tap any card you like.
lesson-tip-draw-trumps = Leading a high trump forces mine out, so that I cannot trump you later. Tap a card.
lesson-tip-twins = There are two of every card. When they meet, the one played first wins. Tap a card.
lesson-tip-score = <b>Score</b> shows what you have made from melds and from tricks, at any time. Then tap a card.
lesson-tip-winner = The number of tricks does not matter: the most points win, cards and melds together. Tap a card.
lesson-tip-rounding = When the deal ends, trick points that end in 7, 8 or 9 go up to the next ten: 147 becomes 150. Tap a card.
lesson-tip-keep-trump = The last trick earns a bonus, so keep a trump for the end if you can. Tap a card.
lesson-tip-rules = Four aces, kings, queens or jacks, one of each suit, are melds too: /rules lists them all. Tap a card.
lesson-last-trick = The <b>last trick</b> is worth 10 extra points, and then we add up. Tap your last card.
