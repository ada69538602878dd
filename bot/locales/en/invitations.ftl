## Invitations

challenge =
    🃏 <b>Your challenge is ready</b>
    Send this link to your opponent. It works for one person.
    { $link }
challenge-share-text = Shall we play Pinnacolo?
invitation =
    🃏 <b>{ $name } challenges you to Pinnacolo</b>
    It is pinochle for two, not Pinnacola.
invitation-rematch = 🃏 <b>{ $name } wants a rematch</b>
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
challenge-sent = 📨 Challenge sent. I’ll deal as soon as <b>{ $name }</b> accepts.
challenge-unreachable =
    I can’t write to <b>{ $name }</b>. Send them this link yourself: it works only for them.
    { $link }
contact-unknown = I can’t find that contact on Telegram, so here is a link for you to send.
picker = Tap the button below and choose your opponent. You can also send me a contact card, or write <code>/challenge @name</code>.
opponents = Who do you want to play again?
anybody = whoever has the link
open-invitations = { $count ->
        [0] You have no open invitations.
       *[other] <b>Your open invitations.</b> They last 30 days. Tap one to change or withdraw it.
    }
declined = You declined the challenge.
link-declined = Your challenge was declined.
declined-blocked = You’ll get no more challenges from this person. You can unblock them in /settings.
button-opponent = Challenge { $name }
button-all-opponents = Other opponents…
button-contacts = From contacts
button-in-chat = In a chat
button-pick-contact = Choose a contact
button-house-rules = Rules…
button-withdraw = Withdraw
button-block = Block
button-invitations = Open invitations ({ $count })
button-open-invitation = For { $name } · { $date }

## In a group, or in the pair's own chat

invitation-public = 🃏 <b>{ $name } offers a match of Pinnacolo</b>, pinochle for two. Hands are dealt in private.
invitation-public-to = 🃏 <b>{ $name } challenges { $guest } to Pinnacolo</b>, pinochle for two. Hands are dealt in private.
button-accept-in-private = Open the challenge
group-playing = 🃏 { $name } and { $guest } are playing Pinnacolo. The result will appear here.
group-closed = The challenge from { $name } is no longer open.
group-help = Challenges are made here: write /challenge@{ $bot }, alone or in reply to your opponent. For everything else, write to me in private.
group-start-first = I deal in private: open @{ $bot } and press Start, then come back and challenge again.
inline-title = 🃏 Challenge to Pinnacolo
inline-start-first = Open the bot first
inline-refused = You can’t challenge now: open the bot

## Length and house rules

terms = Match: <b>{ $target ->
        [0] one deal
       *[other] to { $target } points
    }</b>, { $preset ->
        [pinnacolo] Pinnacolo
        [classic] classic
       *[house] house
    } rules
terms-editor = <b>Length and rules.</b> Tap a rule to change it. Your opponent sees them before accepting.
preset-pinnacolo = Pinnacolo
preset-classic = Classic
rule-ace = An ace is worth { $value }
rule-rounding = { $value ->
        [up] Round up from 7
        [tens] Round to tens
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
