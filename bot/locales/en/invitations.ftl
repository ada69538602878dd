## Invitations

the-game = Win tricks and show combinations: most points wins.
challenge =
    🃏 <b>Your challenge is ready</b>
    { the-game }

    Forward this to one person: to play, they just open the link.
    { $link }
challenge-options =
    <b>Other ways to send your challenge</b>
    { $link }
challenge-lengths = <b>How long shall the match be?</b> One deal, or until someone reaches the points that you choose.
button-options = Options…
button-lengths = Length: { $target ->
        [0] one deal
       *[other] { NUMBER($target, useGrouping: 0) } points
    }
challenge-share-text = Shall we play Pinnacolo? { the-game }
invitation =
    🃏 <b>{ $name } challenges you to Pinnacolo</b>
    { the-game }
invitation-rematch = 🃏 { $bold }{ $name } wants a rematch{ $end }
invitation-accepted = ✅ { $role ->
        [host] { $name } accepted your challenge.
        [guest] You accepted the challenge from { $name }.
       *[other] The challenge from { $name } has already been accepted.
    }
invitation-declined = { $role ->
        [host] { $name } declined your challenge.
        [guest] You declined the challenge from { $name }.
       *[other] The challenge from { $name } was declined.
    }
invitation-withdrawn = { $role ->
        [host] Your challenge is withdrawn.
       *[other] The challenge from { $name } was withdrawn.
    }
invitation-expired = ⌛ { $role ->
        [host] Your challenge
       *[other] The challenge from { $name }
    } has expired: they last 30 days.
invitation-host-left = This challenge is closed: its sender has left the bot.
invitation-guest-left = This challenge is closed: the person it was for has left the bot.
invitation-gone = This challenge is no longer open.
invitation-for-group = The group will see your name and the score, and can follow the cards that lie face up.
challenge-sending = ⏳ Sending your challenge to { $bold }{ $name }{ $end }…
challenge-posted = 📨 Your challenge was posted in the group.
challenge-unposted =
    Your challenge has not appeared in the group yet. You can pass on this link yourself.
    { $link }
challenge-only-for = Only { $bold }{ $name }{ $end } can accept it.
challenge-held-back = I didn’t send it again: I repeat a challenge once an hour at most. They can also find it in /games.
challenge-misread = I don’t know who or what <code>{ $quoted }</code> is. Write /challenge alone for a link, or add a username, a length or both: <code>/challenge @name 500</code>.
challenge-bad-length = <code>{ $quoted }</code> is not a length. A match goes to 500, 1000 or 1500 points; 1 means one deal.
challenge-namesakes = You have played more than one <code>{ $quoted }</code>. Choose which:
challenge-fillers = to points with against
namesake = { $name }: last match on { $date }; won { $won }, lost { $lost }
picker-closed = { $chosen ->
        [yes] Contact chosen.
       *[no] I have closed the contacts.
    }
the-group = In a group
message-moved = This message is no longer in use.
button-in-group = In a group
button-cancel = Cancel
button-back-to-challenge = ‹ Back to the challenge
button-challenge-from = 📨 { $name }
button-block-opponent = Block { $name }
button-share = Share the invitation
button-length = { $target ->
        [0] One deal
       *[other] { NUMBER($target, useGrouping: 0) }
    }
button-accept = Accept
button-decline = Decline
challenge-sent = 📨 Challenge sent. I’ll deal as soon as { $bold }{ $name }{ $end } accepts.
challenge-unreachable =
    I can’t write to <b>{ $name }</b> now, so your challenge waits until I can. Or send them this link yourself: it works only for them.
    { $link }
contact-unknown = I can’t find that contact on Telegram, so here is a link for you to send.
picker = Who do you want to challenge? Choose a contact, send me their contact card, or write their <code>@name</code>.
opponents = Who do you want to play again?
anybody = By link
open-invitations = { $count ->
        [0] You have no open invitations.
       *[other] <b>Your open invitations.</b> They last 30 days, or 6 hours if open to a whole group. Tap one to change or withdraw it.
    }
declined = You declined the challenge.
link-declined = Your challenge was declined.
link-refused = { $count ->
        [one] Somebody has opened your link and declined.
       *[other] { $count } people have opened your link and declined.
    } It still works for anybody else who has it.
declined-blocked = You blocked this person: they can’t challenge you, or take up your open challenges, unless you undo it in /settings.
button-opponent = Challenge { $name }
button-contacts = From contacts
button-in-chat = In a chat
button-pick-contact = Choose a contact
button-house-rules = Rules…
button-withdraw = Withdraw
button-block = Block
button-invitations = Open invitations ({ $count })
button-open-invitation = { $name }
listed-invitation = { $number }. { $name } · { $date }

## In a group, or in the pair's own chat

invitation-public = 🃏 <b>{ $name } offers a match of Pinnacolo</b>. { the-game } Hands are dealt in private.
invitation-public-to = 🃏 <b>{ $name } challenges { $guest } to Pinnacolo</b>. { the-game } Hands are dealt in private.
button-accept-in-private = Open the challenge
group-playing = 🃏 { $name } and { $guest } are playing Pinnacolo. The result will appear here.
group-help =
    /challenge@{ $bot } · a game with anybody, or in reply to your opponent
    /standings@{ $bot } · who is ahead
    /tournament@{ $bot } · hold a tournament
    <code>/tournament@{ $bot } swiss 4 21:00</code> · a club night of 4 rounds
    /daily@{ $bot } · the deal of the day
    For everything else, write to me in private.
# Only for notices that an earlier release queued.
group-start-first = I deal in private: open @{ $bot } and press Start, then come back and challenge again.
invitation-reserved = 🃏 <b>{ $name } has reserved this challenge for one person.</b> { the-game }
inline-may-be-old = <i>Open it to see how it stands now.</i>
group-played = 🃏 The match between { $name } and { $guest } is over.
group-greeting = 🃏 Hello! For a game of Pinnacolo, write /challenge@{ $bot } here; for standings and tournaments, /help@{ $bot }.
group-draft = { $name }, I deal in private. Tap the button and press Start: your challenge will then appear here.
button-start-and-challenge = Open the bot
group-anonymous = You are writing anonymously, or as a channel, so I don’t know who you are. Write that command from your own account.
group-misread = I don’t know who or what <code>{ $quoted }</code> is. Write /challenge@{ $bot } alone, in reply to your opponent, or followed by a <code>@name</code> or a length such as 500.
inline-title = 🃏 Challenge to Pinnacolo
inline-start-first = Open the bot first
inline-refused = You can’t challenge now: open the bot

## Length and house rules

terms = { $target ->
        [0] { $bold }One deal{ $end }
       *[other] { $bold }A match to { $target } points{ $end }
    }, { $preset ->
        [classic] classic
       *[pinnacolo] Pinnacolo
    } rules{ $changed ->
        [yes] , except:
       *[no] {""}
    }
terms-editor = <b>Length and rules.</b> Tap a rule to change it. Your opponent sees them before accepting.
preset-pinnacolo = Pinnacolo
preset-classic = Classic
rule-ace = An ace is worth { $value }
rule-rounding = { $value ->
        [up] Round up from 7: 147 becomes 150
        [tens] Round to tens: 146 becomes 140
       *[none] No rounding
    }
rule-late_nine = A late 9 is worth { $value }
rule-head_trump = { $value ->
        [yes] A trump lead must be beaten
       *[no] No duty to beat a trump
    }
rule-last_card_melds = { $value ->
        [yes] The last card drawn can meld
       *[no] The last card drawn can’t meld
    }
rule-double_pinochle = { $value ->
        [yes] Double Pinnacolo: 300
       *[no] No double Pinnacolo
    }
button-rule-ace = { rule-ace }
button-rule-rounding = { $value ->
        [up] Round up from 7
        [tens] Round to tens
       *[none] No rounding
    }
button-rule-late_nine = { rule-late_nine }
button-rule-head_trump = { $value ->
        [yes] Must beat a trump lead
       *[no] No duty to beat a trump
    }
button-rule-last_card_melds = { $value ->
        [yes] The last card can meld
       *[no] The last card can’t meld
    }
button-rule-double_pinochle = { rule-double_pinochle }
