## The command menu

command-start = Main menu
command-challenge = Challenge someone
command-games = Your open matches
command-rules = The rules of the game
command-export = Export your last finished match
command-resign = Resign a match
command-help = How to use the bot

## Menus

welcome =
    🃏 <b>Hello { $name }, shall we play Pinnacolo?</b>
    It is pinochle for two, with tricks and melds: not Pinnacola, the rummy game.

    Challenge anyone with a link. Only you see your cards, one tap plays, and a match will wait for days.
help =
    <b>How to play here</b>
    The buttons under the table are your cards, a row for each suit with trump on top. Tap one to play it; I do the drawing.

    • a declared card, face up on the table
    ×2 you hold both copies
    ✕ can’t be played now: tap it to see why

    /challenge · make an invitation
    /games · resume a match
    /rules · the rules of the game
    /export · your last finished match, as a file
    /resign · give up a match
pointer = This game is played with buttons. Try /challenge, /games or /help.
apology = Sorry, something went wrong and I couldn’t do that. Your matches are safe: try again, or open them from /games.
games = { $count ->
        [one] <b>You have one open match.</b> Tap it to resume.
       *[other] <b>You have { $count } open matches.</b> Tap one to resume it.
    }
games-none = You have no open matches.
resign-which = Which match do you want to resign?
resign-question = <b>Resign your match with { $name }?</b> It counts as their win.
resign-done = You resigned.
resign-kept = The match goes on.
export = Your match with { $name }, card by card. Read it with <code>pinnacolo replay</code>.
button-challenge = Challenge someone
button-games = My matches
button-rules = Rules
button-help = Help
button-resign = Resign…
button-resign-yes = Yes, resign
button-resign-no = No, play on
button-match = { $my_turn ->
        [yes] Your turn
       *[no] Waiting
    } · { $name } · { $mine }–{ $theirs }

## Invitations

challenge =
    🃏 <b>Your challenge is ready</b>
    Send this link to your opponent. It works for one person.
    { $link }
challenge-share-text = Shall we play Pinnacolo?
terms = Match: <b>{ $target ->
        [0] one deal
       *[other] to { $target } points
    }</b>
invitation =
    🃏 <b>{ $name } challenges you to Pinnacolo</b>
    It is pinochle for two, not Pinnacola.
invitation-rematch = 🃏 <b>{ $name } wants a rematch</b>
invitation-waiting = ⏳ Offer sent to { $name }. I’ll deal as soon as they accept.
invitation-accepted = ✅ { $host ->
        [yes] { $name } accepted your challenge.
       *[no] You accepted the challenge from { $name }.
    }
invitation-declined = { $host ->
        [yes] { $name } declined your challenge.
       *[no] You declined the challenge from { $name }.
    }
button-share = Share the invitation
button-length = { $target ->
        [0] One deal
       *[other] To { $target }
    }
button-accept = Accept
button-decline = Decline

## Refusals. Most are toasts: no markup, and 200 characters at most.

refused-unknown_button = This button no longer works. Your matches are in /games.
refused-not_your_match = This button is not from one of your tables.
refused-not_your_turn = Not yet: wait for your opponent’s move.
refused-match_over = This match is over.
refused-match_not_over = This match is still being played.
refused-stale = The table has changed since then, so that tap doesn’t count.
refused-double_tap = That looked like a double tap. If you meant it, tap again.
refused-unknown_invitation = I can’t find this invitation. Check that the link is whole, or make your own /challenge.
refused-own_invitation = This is your own invitation: send the link to your opponent.
refused-used_invitation = This invitation has already been used. You can make a new one with /challenge.
refused-already_accepted = You have already accepted this invitation. Your open matches are in /games.
refused-not_your_invitation = This invitation is for someone else.
refused-terms_changed = The rules of this challenge have changed. Read them, then accept again.
refused-rematch_offered = You have already offered a rematch: wait for the answer.
refused-rematch_started = The rematch has already begun. Your open matches are in /games.
refused-no_finished_match = You haven’t finished a match yet. One in progress can’t be exported, since that would show the cards.
refused-no_open_match = You have no open matches.
refused-too_fast = That was too much at once, so I skipped the last of it. Wait a few seconds and try again.
refused-too_many_invitations = You already have 50 open invitations, which is the limit. Use one of those.
refused-too_many_matches = You already have 50 open matches, which is the limit. Finish one from /games.
refused-host_too_busy = Your challenger already has 50 open matches. Try again when they have finished one.
refused-private_bot = This bot is private: you can play only when invited. Any matches you have are in /games.
