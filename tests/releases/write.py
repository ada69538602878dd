"""Keep what this release stores: `uv run python -m tests.releases.write NAME`.

Run it once for a release that changes the schema, a notice or a button. Never rewrite an old one.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from bot.playground import Fault
from tests.app.players import AppPlayer
from tests.support import tables
from tests.support.circle import Circle
from tests.support.club import open_club
from tests.support.loop import run

PEOPLE = [("Anna", "it"), ("Bruno", "en"), ("Carla", "en"), ("Dario", "en")]


async def hold_a_tournament(club, organiser):
    """It is left in its second round, with a season closed and a deal of the day played."""
    entrants = [club.person(name) for name in ("Elena", "Fabio", "Gina")]
    circle = Circle(club, [organiser, *entrants], basic=True)
    card = await circle.ask("tournament")
    for person in entrants:
        await person.tap(card.buttons[0], card)
    await organiser.tap(card.buttons[-1], card)
    await circle.finish_round()
    table = await circle.ask("standings")
    await organiser.tap("Chiudi", table)
    await organiser.tap("Sì", table)
    [resting] = [person for person in entrants if not person.tables]
    await resting.say("/daily")
    await club.play(resting)
    return circle


async def write(scratch, folder):
    async with open_club(scratch, pinnacolo_pictures=True) as club:
        anna, bruno, carla, dario = people = [club.person(*person) for person in PEOPLE]
        await club.open_app()
        await club.begin(anna, bruno)
        await club.play(anna, bruno)
        record = json.loads((await anna.say("/export")).document.content)
        await anna.tap("Analisi")
        await anna.tap("Avanti")
        await anna.tap("Riprova")
        await club.play(anna)
        await dario.tap("Beginner", await dario.say("/computer"))
        code = await carla.challenge()
        await club.restart(pinnacolo_admins=[carla.phone.id])
        await carla.tap("Yes, ban", await carla.say("/admin ban 77"))
        await carla.say("/admin announce Closed on Monday")
        circle = await hold_a_tournament(club, anna)
        await club.begin(anna, bruno, length="1000")
        await club.play(anna, bruno, taps=80)

        # Dario's replies are still in the outbox when the bot stops.
        club.telegram.fault = lambda _, params: (
            Fault.flood(60) if str(params.get("chat_id")) == str(dario.phone.id) else None
        )
        await dario.say("/start")
        await dario.say("/challenge")

        # And he has his match open in the app.
        async with aiohttp.ClientSession() as session:
            await AppPlayer(club, session, dario).view()

        mover = anna if anna.to_move else bruno
        kept = {
            "written_at": club.clock(),
            "record": record,
            "invitation": code,
            "mover": mover.phone.name,
            "move": tables.choose(mover.table, club.whim).data,
            "buttons": {
                person.phone.name: [
                    b.data for m in person.phone.messages for b in m.buttons if b.data
                ]
                for person in people
            }
            | {"group": [b.data for m in circle.posted for b in m.buttons]},
        }
    folder.mkdir()
    (folder / "chats.json").write_text(json.dumps(kept, indent=1) + "\n")
    with closing(sqlite3.connect(club.path)) as database:
        database.execute("VACUUM INTO ?", [str(folder / "database.sqlite")])


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        run(write(Path(scratch), Path(__file__).with_name(sys.argv[1])))
