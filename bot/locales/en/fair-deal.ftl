## Fair deal, in the chat and in the app

button-fair-deal = Fair deal
button-fair-deal-of = 🔏 { $deal }
fair-title = 🔏 { $bold }Fair deal{ $end } · deal { $deal } with { the-name }
fair-about = I shuffle before the first card, and this code is like a seal on the pack: if anyone changed the order of the cards, it would no longer match.
fair-fingerprint =
    The pack’s fingerprint:
    <code>{ $fingerprint }</code>
fair-keep = You needn’t do anything. This message stays as it is, and after the deal “Fair deal” shows you the pack.
fair-sealed = You needn’t do anything. Others are playing the same pack, so “Fair deal” shows it from { $date }.
fair-opened = The deal is over, so here is the pack. On a computer, this command must give the same fingerprint as during play.
fair-command = <code>printf %s '{ $text }' | sha256sum</code>
fair-others = For another deal, tap its number.
app-fair-deal = { button-fair-deal }
app-fair-about = { fair-about }
app-fair-later = You needn’t do anything. The pack is shown here once nobody can play it any more.
app-fair-none = This deal is for practice, with a pack that is already known, so it has no fingerprint.
app-fair-opened = { fair-opened }
app-fingerprint = The pack’s fingerprint
app-keep-fingerprint = Keep it in the chat
toast-fingerprint-kept = The fingerprint is in your chat, and will stay there.
