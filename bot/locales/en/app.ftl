### The app's labels. They take no arguments, and the page gets them without the prefix.

## The table

app-you = { picture-you }
app-your-turn = { picture-your-turn }
# Followed by a name.
app-their-turn = { picture-their-turn }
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
app-watching = You are watching
app-connection-lost = No connection. Trying again…
app-no-answer = The bot isn’t answering. Try again in a moment.
app-sending = Sending your move…
app-not-sent = Your move was not made.
# Followed by names.
app-waiting = Also waiting for you:
app-missed = While you were away

## For screen readers

app-hand = Your cards
app-their-cards = Your opponent’s cards
# After a player's name, and followed by a number.
app-cards-held = cards held
app-offers = Declarations on offer
app-declared = declared
app-here = at the table
app-away = not at the table
app-suggested = suggested
app-tap-again = tap again to play it
app-last-trick = The trick before
app-remarks = Remarks
app-sound = Sound
app-close = Close
app-previous = Previous trick
app-next = Next trick

## The tools under the hand: nine letters at most

app-score = { button-score }
app-melds = { button-melds }
app-hint = Hint
app-menu = { button-more }

## Panels

app-story = What has happened
app-aids = Aids
app-gone = Cards that have gone
app-near = One card short
app-none-near = No meld is one card short just now.
# Before a card.
app-lacks = lacks
app-retry = Try again
app-back = Back
# Followed by its number.
app-deal = { picture-deal }
app-declarations = Declarations
app-tricks = Tricks
app-total = Total
app-match-total = Match total
# Followed by the points.
app-target = Playing to
app-single-deal = A single deal
app-sheets = Finished deals
app-melds-and-rules = Melds and rules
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
app-call-off = Call the match off…
app-call-off-title = Call the match off
app-call-off-yes = Yes, call it off
app-claim = Claim the win…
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
app-rematch-decline = Decline the rematch
app-rematch-withdraw = Withdraw the offer
app-export = Export the match
app-block-opponent = Block this person
app-share-result = { button-share-daily }
app-earlier-tricks = The last tricks

## Before the page has loaded, or when it cannot go on

app-boot-old = This phone is too old for the app. You can play everything with the buttons in the chat.
app-boot-retrying = The app isn’t loading yet. I keep trying; you can also play with the buttons in the chat.
app-start-bot = Open the bot

## Home

app-home = Home
app-waiting-for-you = Your turn
app-challenges = Challenges for you
app-just-finished = Just finished
app-new-match = A new match
app-waiting-for-others = Waiting for others
app-invite = Invite someone
# The page puts a name in place of NAME.
app-play-again = Play NAME again
app-play-computer = Play the computer
app-other-level = Another level
app-by-invitation = This bot is private: you play when someone invites you.
app-daily = Deal of the day
app-daily-begun = You have begun it.
app-circles = Your circles
app-more = More
app-history = { button-history }
app-stats = { button-stats }
app-settings = { button-settings }
app-rules = { button-rules }
app-examples = Examples, with hearts as trump
app-lesson = Learn in 2 minutes
app-shortcut = Would you like Pinnacolo on your phone’s home screen, one tap away?
app-shortcut-yes = Yes, add it
app-shortcut-no = No, thanks
app-just-now = just now

## Challenges

app-challenge = The challenge
app-share = { button-share }
app-share-text = { challenge-share-text }
app-pick-contact = { button-pick-contact }
app-past-opponents = People you have played
app-level = Level
app-length = Length
app-preset = Sets of rules
app-house-rules = House rules
app-one-by-one = One by one
app-done = { button-done }
app-link = Or send this link yourself
app-copy = Copy the link
app-copied = The link is copied.
app-not-copied = I can’t copy it here. Press on the link, and hold.
app-no-picker = Telegram didn’t open your contacts. Share the invitation instead.
app-accept = { button-accept }
app-decline = { button-decline }
app-withdraw = Withdraw the challenge
app-read-rules = Read the rules
app-to-table = { button-my-table }
app-block-question = They will not be able to challenge you. You can undo this in Settings.
app-block-yes = Yes, block
app-cancel = { button-cancel }

## History, statistics and settings

app-no-history = Your finished matches will be here.
app-older = Older matches
app-no-stats = { stats-none }
app-results = Your last matches
app-results-how = Wins go up and losses down, by the gap in points. The newest is on the right.
app-points-lost = Points lost to mistakes
app-points-lost-how = One bar for each deal that you have replayed: the lower, the better.
app-no-reviews = Replay a finished deal, and its mistakes will be counted here.
# Followed by a number.
app-average = Average:
app-language = Language
app-at-the-table = At the table
app-settings-cards = Cards
app-settings-aids = Aids at the table
app-settings-privacy = Privacy
app-in-the-chat = In the chat
app-setting-pictures = { setting-pictures }
app-setting-four_colours = { setting-four_colours }
app-setting-spoken = { setting-spoken }
app-setting-confirm = { setting-confirm }
app-setting-auto_play = { setting-auto_play }
app-setting-reminders = { setting-reminders }
app-setting-remarks = { setting-remarks }
app-setting-large_cards = { setting-large_cards }
app-setting-gone_cards = Show the cards already played
app-setting-near_melds = Show declarations one card short
app-setting-photo = Show my Telegram photo to opponents and circles
app-my-terms = Your challenges
app-blocked = Blocked people
app-unblock = Unblock
app-privacy = To read what is stored about you, or to erase it, write /privacy in the chat.

## The roll of winners

app-roll = Roll of winners
app-roll-empty = { roll-empty }
app-roll-older = Earlier winners
app-export-standings = Export the standings
app-export-results = { button-export-results }
app-export-about = To your chat, for Excel or LibreOffice

## A circle

app-open-challenges = Open challenges
app-look-for-a-game = Ask the group for a game
app-to-watch = Matches to watch
app-standings = Standings
# Followed by its number.
app-season = Season
app-alerts = Tell me of new games

## Tournaments

app-tournaments = Tournaments
app-tournament = The tournament
app-announce = Announce a club night
app-announce-title = Announce a club night?
app-announce-question = I’ll post a Swiss tournament in the group, with rounds of 20 minutes. You organise it, and can then choose its time and terms.
app-announce-yes = Yes, announce it
app-time-left = Time left
# Above the clock: five letters at most.
app-overtime = Extra
app-your-table = Your next table is ready.
app-present = Here
app-show-all = Show everybody
app-rulings = Rulings
app-tournament-terms = How it is played
app-leave-tournament = Withdraw from the tournament
app-leave-yes = { button-leave-yes }
app-leave-no = { button-leave-no }
app-organise = Organise
app-organise-who = For its organiser, and the group’s admins
app-format = Format
app-rounds = Number of rounds
app-round-length = Time for a round
app-start-time = Start time
app-set-start-time = { button-set-start-time }
app-no-start-time = { button-no-start-time }
app-length-and-rules = Length and rules
app-start-tournament = { button-start-tournament }
app-extend = Give more time…
app-rule-close = { button-close-round }
app-rule-award = { button-award }
app-rule-remove = { button-remove }
app-rule-admit = { button-admit }
app-choose-award = Who wins by walkover?
app-choose-remove = Who is to be removed?
app-choose-admit = Who may come in?
app-call-off-tournament = { button-call-off-tournament }
app-not-now = No, not now
