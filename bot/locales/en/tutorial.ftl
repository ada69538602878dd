## The guided deal, in the tutor's voice: one idea in 170 characters at most, then what to tap.
## The cards named here are those of the script in engine/tutorial.py.

## Tricks

lesson-trick = Let’s learn by playing. We each play a card, and the higher card of the suit led wins the { $bold }trick{ $end }. Aces are highest: tap { $bold }A♣{ $end }.
lesson-lead = You won it! After a trick we each draw a card (I see to that), and the winner leads. Lead a low card this time: tap { $bold }9♠{ $end }.
lesson-ten = Mind the order of the cards: A, 10, K, Q, J, 9. The { $bold }10 beats the king{ $end }! Tap { $bold }10♣{ $end }.
lesson-trump = The upcard sets the { $bold }trump{ $end } suit: here it is hearts, which beat any other suit. Save your hearts for later, and tap { $bold }9♦{ $end }.
lesson-any-card = While the stock lasts { $bold }you need not follow suit{ $end }. Your K♦ would lose to my 10, so keep it and give me a low card: tap { $bold }9♣{ $end }.
lesson-points = The cards you win score { $bold }points{ $end }: ace 15, ten 10, king 4, queen 3, jack 2, nine nothing. My ace is worth trumping: tap { $bold }J♥{ $end }.

## Melds

lesson-marriage = Whoever wins a trick may { $bold }declare{ $end } a meld and score it at once. A king and queen of one suit make 20: tap { $bold }Common marriage{ $end }.
lesson-still-playable = Declared cards lie face up, but { $bold }you can still play them{ $end } and you keep the points. Try it: tap { $bold }K♠{ $end }.
lesson-tutor-declares = I won that trick, so I got to declare. You have K♥ and Q♥, but { $bold }you must win a trick to declare{ $end } them: tap { $bold }Q♣{ $end }.
lesson-royal-marriage = The king and queen of trumps are worth double: 40 points. Tap { $bold }Royal marriage{ $end }.
lesson-win-to-declare = With the J♥ you hold A, 10, K, Q, J of trumps: the { $bold }run{ $end }! A trick allows one meld, so you need to win another: tap { $bold }A♠{ $end }.
lesson-run = K♥ and Q♥ { $bold }can be used again{ $end }, because the run is worth more than the marriage: another 150 points. Tap { $bold }Run{ $end }.
lesson-pinnacolo-ahead = Q♠ and J♦ together make the { $bold }Pinnacolo{ $end }, which gives the game its name. Win again to declare it: tap { $bold }A♣{ $end }.
lesson-pinnacolo = The Q♠ from your marriage also counts in { $bold }another kind of meld{ $end }, as long as one card is new: here, the J♦. Tap { $bold }Pinnacolo{ $end }.

## The Dis and the end of the stock

lesson-dis-ahead = The 9 of trumps is called the { $bold }Dis{ $end }, and scores 10. It too is declared after winning a trick: tap { $bold }A♠{ $end }.
lesson-dis = You may show the Dis or { $bold }swap it for the upcard{ $end }. It scores 10 either way, and a 10♥ is worth having. Tap { $bold }Swap the Dis{ $end }.
lesson-last-card = The stock is running out. This trick’s winner draws and shows the { $bold }last face-down card{ $end }, and may still declare. The loser gets the upcard. Tap { $bold }A♦{ $end }.

## The last twelve tricks

lesson-new-rules = Twelve tricks are left, with { $bold }no more drawing or declaring{ $end }. You may still lead any card: tap { $bold }Q♠{ $end }.
lesson-follow-suit = Now { $bold }you must follow suit{ $end }: you have diamonds, so you cannot trump. Give me the cheaper one: tap { $bold }J♦{ $end }.
lesson-must-trump = You have no spades left. If you cannot follow suit { $bold }you must trump{ $end }, if you can. The lowest will do: tap { $bold }J♥{ $end }.

## Free play. A tip must hold whether the learner leads or replies.

lesson-free = You know the rules: from here on, you choose. Try to win aces and tens. Tap any card you like.
lesson-tip-draw-trumps = Leading a high trump forces mine out, so that I cannot trump you later. Tap a card.
lesson-tip-twins = There are two of every card. When they meet, the one played first wins. Tap a card.
lesson-tip-score = { $bold }Score{ $end } shows what you have made from melds and from tricks, at any time. Then tap a card.
lesson-tip-winner = The number of tricks does not matter: the most points win, cards and melds together. Tap a card.
lesson-tip-rounding = When the deal ends, trick points that end in 7, 8 or 9 go up to the next ten: 147 becomes 150. Tap a card.
lesson-tip-keep-trump = The last trick earns a bonus, so keep a trump for the end if you can. Tap a card.
lesson-tip-rules = Four aces, kings, queens or jacks, one of each suit, are melds too: the rules list them all. Tap a card.
lesson-last-trick = The { $bold }last trick{ $end } is worth 10 extra points, and then we add up. Tap your last card.
