"""An invitation, as its host and its guest see it."""

from urllib.parse import quote, urlencode

from markupsafe import Markup

from bot.screens import names
from bot.screens.screen import Button, Screen, lines
from bot.screens.taps import TARGETS, Accept, Decline, RunCommand, SetTerms, Terms
from bot.screens.words import Words


def challenge(words: Words, bot_username: str, code: str, terms: Terms) -> Screen:
    link = f"https://t.me/{bot_username}?start={code}"
    query = urlencode({"url": link, "text": words.plain("challenge-share-text")}, quote_via=quote)
    share = Button(words.plain("button-share"), f"https://t.me/share/url?{query}", "primary")
    lengths = [
        Button(
            ("✓ " if target == terms.target else "") + words.plain("button-length", target=target),
            SetTerms(code, terms._replace(target=target)),
        )
        for target in TARGETS
    ]
    text = lines(words.html("challenge", link=link), "", _terms(words, terms))
    return Screen(text, [[share], lengths])


def invitation(words: Words, host: str, code: str, terms: Terms, *, rematch: bool) -> Screen:
    title = words.html("invitation-rematch" if rematch else "invitation", name=names.shown(host))
    answers = [
        Button(words.plain("button-accept"), Accept(code, terms), "success"),
        Button(words.plain("button-decline"), Decline(code)),
    ]
    rules = [Button(words.plain("button-rules"), RunCommand("rules"))]
    return Screen(lines(title, "", _terms(words, terms)), [answers, rules])


def status(words: Words, state: str, other_party: str, *, host: bool) -> Screen:
    """One line, for an invitation that the reader has nothing more to do with."""
    return Screen(words.html(f"invitation-{state}", name=names.shown(other_party), host=host))


def _terms(words: Words, terms: Terms) -> Markup:
    return words.html("terms", target=terms.target)
