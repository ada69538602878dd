### The app's labels. They take no arguments, and the page gets them without the prefix.

## The table

app-you = { picture-you }
app-your-turn = { picture-your-turn }
app-may-declare = { picture-may-declare }
app-stock = { picture-stock }
app-trump = { picture-trump }
app-drawn = { picture-drawn }
app-you-took = { picture-you-took }
app-they-took = { picture-they-took }
app-follow-suit = { picture-follow-suit }
# Followed by "13/24".
app-trick = { picture-trick }
app-stock-gone = The stock is gone
app-last-card = The last card
# On a raised card: six letters at most.
app-play = Play
# Beside the opponent's score.
app-here = at the table
app-watching = You are watching
app-connection-lost = No connection. Trying again…
app-no-answer = The bot isn’t answering. Try again in a moment.

## For screen readers

app-hand = Your cards
app-their-cards = Your opponent’s cards
# After a player's name, and followed by a number.
app-cards-held = cards held
app-offers = Declarations on offer
app-declared = declared
app-away = not at the table
app-suggested = suggested
app-tap-again = tap again to play it
app-last-trick = The trick before
app-remarks = Remarks
app-close = Close
app-previous = Previous trick
app-next = Next trick

## The tools under the hand: nine letters at most

app-score = { button-score }
app-melds = { button-melds }
app-hint = Hint
app-menu = { button-more }

## Panels

app-retry = Try again
app-back = Back
# Followed by its number.
app-deal = { picture-deal }
app-declarations = Declarations
app-tricks = Tricks
app-match-total = Match total
# Followed by the points.
app-target = Playing to
app-single-deal = A single deal
app-sheets = Finished deals
app-melds-and-rules = Melds and rules
app-fingerprint = The pack’s fingerprint
app-proof = Check the pack
app-proof-how = The fingerprint shown during the deal is the SHA-256 of the pack. You can now check it.
app-continue = Continue
app-replay = Replay
app-reviewing = Reviewing…
app-next-mistake = Next mistake
app-no-mistake = No clear mistake
app-no-review = No review
app-review-failed = Sorry, I couldn’t review this deal. Open the replay again to retry.
# Followed by a number with its sign.
app-expected-margin = Expected final gap:
app-try-again = { button-try-again }
app-to-chat = Back to the chat
app-nudge = Nudge your opponent

## Ending a match

app-resign = { button-resign }
app-resign-title = Resign
app-resign-yes = { button-resign-yes }
app-call-off = { button-ask-to-call-off }
app-call-off-title = Call the match off
app-call-off-yes = Yes, call it off
app-claim = { button-claim }
app-claim-title = Claim the win
app-claim-yes = { button-claim-yes }
app-claim-no = { button-claim-no }
app-play-on = { button-resign-no }
app-result = See the result
app-rematch = { button-rematch }
app-rematch-offered = You offered a rematch. It starts as soon as it is accepted.
app-rematch-received = Your opponent offers a rematch.
app-rematch-off = The offer of a rematch was declined or withdrawn.
app-rematch-accept = Accept the rematch
app-rematch-open = Go to the rematch

## The list

app-matches = { button-games }
app-your-matches = Your matches
app-no-matches = You have no open matches.
app-play-computer = Play the computer
app-challenge-in-chat = To challenge a person, send /challenge in the chat.
