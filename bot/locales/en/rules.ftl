rules-basics-title = The rules of Pinnacolo
rules-basics =
    Two play with 48 cards, two copies of each. From the top: { $bold }A 10 K Q J 9{ $end }. The 10 beats the king!
    The dealer gives 12 cards each and turns one up: its suit is { $bold }trump{ $end }.
rules-early-title = Tricks 1–12
rules-early =
    Play any card. The higher card of the suit led wins, or a trump; of two equal cards, the first. The winner may declare, then both draw and the winner leads. The winner of trick 12 shows the last card of the stock{ $last_card_melds ->
        [yes] {" "}and may declare with it
       *[no] , after declaring
    }; the upcard goes to the loser.
rules-late-title = Tricks 13–24
rules-late =
    Follow suit; if you can’t, trump. { $head_trump ->
        [yes] Beat a trump lead if you can. Nobody
       *[no] Nobody
    } declares any more.
rules-melds-title = Declarations
rules-melds =
    { $double_pinochle ->
        [yes] 300 double Pinnacolo: both Q♠ and both J♦{"\u000A"}
       *[no] {""}
    }150 run: A 10 K Q J of trump
    100 · 80 · 60 · 40 four aces, kings, queens or jacks, one of each suit
    40 royal marriage: K Q of trump
    40 Pinnacolo: Q♠ J♦
    20 common marriage: K Q of another suit
    10 Dis: the 9 of trump
rules-melds-details =
    One meld a trick, with at least one card not declared before. The cards stay face up and can be played. A card serves again in another class of meld, or in one of its own class that is worth more: the royal marriage first, then the run.
    The Dis comes on top of the meld: show it, or swap it for the upcard. If the upcard is a 9, the dealer scores the 10 at once.
rules-points-title = Points
rules-points =
    Ace { $ace }, ten 10, king 4, queen 3, jack 2{ $late_nine ->
        [0] {""}
       *[other] , nine { $late_nine } in tricks 13–24
    }. The last trick is worth 10 more. { $rounding ->
        [up] Trick points that end in 7, 8 or 9 go up to the next ten.
        [tens] Trick points are rounded to tens: up from 7, otherwise down.
       *[none] Nothing is rounded.
    }
    The higher score wins at the end of the deal or, with a target, of the deal in which someone reaches it.
rules-of-match = <b>These are the rules of your match with { the-name }</b> (begun { $date }).
rules-of-challenges = These are the rules of your challenges. You can change them in /settings.
