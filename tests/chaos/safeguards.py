"""Patches that each take one safeguard out of the bot's process, to show that the run notices."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import text
from telegram.error import TelegramError

from bot.chat.api.errors import Remedy
from bot.model.changes import LeftApp
from bot.usecases.matches.player_match import match_of
from engine.events import Drew
from engine.views.seat import view_of
from tests.chaos.patching import patch

PATCHES = {}
NOT_ON_POSTGRES = ("store-before-confirm", "one-transaction")


def remove(name):
    """Raises AttributeError or ImportError if the safeguard is no longer where it was."""
    for target, wrap in PATCHES[name]:
        patch(target, wrap)


def _patch(name, target):
    def register(wrap):
        PATCHES.setdefault(name, []).append((target, wrap))
        return wrap

    return register


@_patch("store-before-confirm", "bot.chat.api.transport.Client.raw_updates")
def _confirm_on_receipt(real):
    async def fetch(self, offset, wait, kinds):
        updates = await real(self, offset, wait, kinds)
        if updates:
            with suppress(TelegramError):
                await real(self, updates[-1]["update_id"] + 1, 0, kinds)
        return updates

    return fetch


@_patch("drop-duplicates", "bot.storage.chat.inbox.add")
def _forget_handled_ids(real):
    async def add(tx, *arguments, **options):
        await tx.execute(text("DELETE FROM updates WHERE state != 'waiting'"))
        return await real(tx, *arguments, **options)

    return add


@_patch("one-transaction", "bot.storage.chat.inbox.close")
def _commit_the_mark_alone(real):
    async def close(tx, *arguments, **options):
        ours = await real(tx, *arguments, **options)
        for statement in ("COMMIT", "BEGIN IMMEDIATE", "SAVEPOINT work"):
            await tx.execute(text(statement))
        return ours

    return close


@_patch("button-version", "bot.usecases.matches.player_match.PlayerMatch.check_turn")
def _take_any_version(real):
    return lambda seated, version: real(seated, seated.view.version)


@_patch("retry", "bot.chat.api.errors.remedy_for")
def _try_once(real):
    def remedy_for(error):
        remedy = real(error)
        return Remedy.NONE if remedy in (Remedy.WAIT, Remedy.RETRY) else remedy

    return remedy_for


@_patch("lasting-outbox", "bot.storage.core.migrate.migrate")
def _start_with_an_empty_outbox(real):
    return _followed_by(real, "DELETE FROM deliveries")


@_patch("own-seat", "bot.usecases.matches.player_match.PlayerMatch.view")
def _look_from_the_other_seat(_):
    return property(lambda seated: view_of(seated.match, seated.opponent.seat))


def _is_their_draw(event, seat):
    return isinstance(event, Drew) and event.seat != seat


@_patch("hidden-draws", "engine.views.seat.view_of")
def _tell_the_opponents_draw(real):
    def leaky(match, seat):
        view = real(match, seat)
        theirs = [event for event in match.deals[-1].events if _is_their_draw(event, seat)]
        return replace(view, events=(*view.events, *theirs[-1:]))

    return leaky


@_patch("hidden-draws", "engine.views.seat.View.version")
def _keep_versions_right(real):
    # Otherwise the numbers on the buttons would give the patch away, and not the card.
    return property(
        lambda view: real.fget(view) - sum(_is_their_draw(e, view.seat) for e in view.events)
    )


@_patch("discreet-log", "bot.storage.chat.inbox.add")
def _log_bodies(real):
    def add(tx, arrivals, *arguments, **options):
        logging.getLogger("bot").info("Saving %s", arrivals)
        return real(tx, arrivals, *arguments, **options)

    return add


@_patch("fresh-picture", "bot.pictures.scene.Scene.digest")
def _take_all_pictures_for_the_same(_):
    return property(lambda scene: "same")


@_patch("card-backs", "bot.chat.presenters.matches.table._draw")
def _draw_the_opponents_hand_face_up(real):
    async def draw(reader, found, *arguments):
        screen = await real(reader, found, *arguments)
        seated = await match_of(reader.tx, reader.player.id, found.state.match_id)
        theirs = tuple(held.card.face for held in view_of(seated.match, seated.opponent.seat).hand)
        scene = screen.picture and replace(
            screen.picture, opponent_face_up=theirs, opponent_face_down=0
        )
        return replace(screen, picture=scene)

    return draw


@_patch("score-sheet", "bot.chat.presenters.matches.messages.ScoreSheet.draw")
def _send_no_sheet(_):
    return _nothing


@_patch("computer-choice", "bot.workers.thinker.Thinker._choose")
def _take_the_first_legal_move(_):
    async def choose(thinker, question, *_):
        return question.view.legal[0]

    return choose


@_patch("lasting-thoughts", "bot.storage.core.migrate.migrate")
def _start_with_nothing_to_think_about(real):
    return _followed_by(real, "UPDATE seats SET thinking = NULL")


@_patch("clock-steps", "bot.storage.chat.chats.pace")
def _forget_when_a_wait_was_set(real):
    async def pace(tx, chat_id, *arguments, **options):
        known = await real(tx, chat_id, *arguments, **options)
        await tx.execute(text("UPDATE chats SET timed_at = 0 WHERE id = :chat"), {"chat": chat_id})
        return known

    return pace


@_patch("erase-updates", "bot.storage.chat.inbox.disown_updates")
def _keep_the_senders_id(_):
    return _nothing


@_patch("resign-on-erasure", "bot.usecases.matches.ending.resign")
def _leave_the_match_open(_):
    return _nothing


@_patch("goodbye", "bot.chat.presenters.notices.Line.draw")
def _say_no_goodbye(real):
    return lambda line, reader: _nothing() if line.key == "forget-done" else real(line, reader)


@_patch("commit-before-answer", "bot.web.gate.Caller.writing")
def _answer_first(real):
    async def writing(caller, work):
        answer = asyncio.get_running_loop().create_future()

        async def on_a_slow_disk(call):
            answer.set_result(await work(call))
            await asyncio.sleep(0.02)

        saving = asyncio.create_task(real(caller, on_a_slow_disk))
        await asyncio.wait([answer, saving], return_when=asyncio.FIRST_COMPLETED)
        return (answer if answer.done() else saving).result()

    return writing


@_patch("closed-deal", "engine.views.recap.is_disclosed")
def _open_any_deal(_):
    return lambda match, number: 0 <= number < len(match.deals)


@_patch("live-updates", "bot.web.channels.Channels.wake")
def _wake_no_channel(_):
    return lambda *_: None


@_patch("live-updates", "bot.web.live.QUIET_SECONDS")
def _never_read_again(_):
    return 3600


@_patch("catch-up", "bot.chat.handlers.changes.show_change")
def _leave_the_chat_as_it_was(real):
    return lambda tx, change: _nothing() if isinstance(change, LeftApp) else real(tx, change)


@_patch("missed-sheets", "bot.chat.handlers.changes.show_change")
def _catch_up_with_no_sheets(real):
    return lambda tx, change: real(
        tx, change._replace(deals=range(0)) if isinstance(change, LeftApp) else change
    )


@_patch("app-lease", "bot.storage.seats.gone_from_app")
def _wait_for_a_page_for_ever(_):
    async def nobody(*_):
        return []

    return nobody


@_patch("seat-once", "bot.usecases.matches.starting.start_match")
def _seat_a_pairing_twice(real):
    async def start(*arguments, **options):
        if arguments[-1].tournament_id:
            await real(*arguments, **options)
        return await real(*arguments, **options)

    return start


@_patch("rate-once", "bot.model.standings.after")
def _count_a_result_twice(real):
    return lambda pair, winner: real(real(pair, winner), winner)


@_patch("final-card", "bot.chat.presenters.tournaments.TournamentMessage.draw")
def _leave_the_card_as_it_was(real):
    async def face(*arguments):
        drawn = await real(*arguments)
        return None if drawn and drawn.final else drawn

    return face


@_patch("cardless-group", "bot.chat.screens.tournaments.messages.in_group")
def _name_a_card_in_the_group(real):
    def in_group(*arguments, **options):
        screen = real(*arguments, **options)
        return replace(screen, html=screen.html.replace("🃏", "A♠"))

    return in_group


async def _nothing(*_):
    return None


def _followed_by(migrate, statement):
    async def start(database, *arguments, **options):
        await migrate(database, *arguments, **options)
        async with database.writing() as tx:
            await tx.execute(text(statement))

    return start
