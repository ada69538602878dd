"""A group of people who play each other, with the first as its admin."""

from openskill.models import PlackettLuce

from tests.support.seeding import after_tricks

BOT = "@pinnacolo_bot"
NAMES = ("Anna", "Bruno", "Carla", "Dario", "Elena", "Fabio")


class Circle:
    def __init__(self, club, people, **options):
        self.club = club
        self.people = people
        self.group = club.group(*people, **options)

    @classmethod
    async def of(cls, club, size=4, **options):
        """They speak English, and have all started the bot."""
        people = [club.person(name) for name in NAMES[:size]]
        for person in people:
            person.phone.send("/start")
        await club.settle()
        return cls(club, people, **options)

    @property
    def posted(self):
        return [message for message in self.group.messages if message.from_bot]

    def named(self, name):
        return next(person for person in self.people if person.phone.name == name)

    async def ask(self, command, by=None, **options):
        """Returns the group's newest message."""
        name, _, argument = command.partition(" ")
        text = f"/{name}{BOT} {argument}".strip()
        return await (by or self.people[0]).say_in(self.group, text, **options)

    async def begin(self, host, guest):
        """Returns the group's card."""
        card = await self.ask("challenge", host)
        await guest.tap("Accept", await guest.open(card))
        return card

    async def beat(self, winner, loser):
        """After a trick, so that it is rated for both."""
        await self.begin(winner, loser)
        await self.club.fast_forward(loser, until=after_tricks(1))
        await loser.resign()

    async def hold(self, argument="", *, start=True):
        """A tournament that everybody joins. Returns its card."""
        card = await self.ask(f"tournament {argument}")
        for person in self.people:
            await person.tap(card.buttons[0], card)
        if start:
            await self.people[0].tap("Start", card)
        return card

    def pairs(self):
        """Who is playing whom in the tournament, with the one to move first."""
        rows = self.club.sql(
            "SELECT mover.player_id, other.player_id FROM matches "
            "JOIN seats mover ON mover.match_id = id AND mover.seat = turn "
            "JOIN seats other ON other.match_id = id AND other.seat != turn "
            "WHERE tournament_id IS NOT NULL ORDER BY mover.player_id"
        )
        by_id = {person.phone.id: person for person in self.people}
        return [(by_id[mover], by_id[other]) for mover, other in rows]

    async def finish_round(self):
        """Whoever comes later in the alphabet resigns, after a trick."""
        for pair in self.pairs():
            await self.club.fast_forward(pair[0], until=lambda match: match.deals[0].tricks)
            await max(pair, key=lambda person: person.phone.name).resign()


def stored_ratings(sql):
    rows = sql("SELECT season_id, number, played, won, mu, sigma FROM standings")
    return {(season, number): rest for season, number, *rest in rows}


def recomputed_ratings(sql):
    """From the list of results, with openskill alone. Each must agree with its match."""
    model, lines = PlackettLuce(), {}
    results = sql(
        "SELECT season_id, first, second, results.winner, one_sided, called_off, matches.winner "
        "FROM results LEFT JOIN matches ON matches.id = match_id ORDER BY season_id, number"
    )
    for season, first, second, winner, one_sided, called_off, true_winner in results:
        assert called_off is None or (one_sided if called_off else winner == true_winner)
        pair = [lines.setdefault((season, n), [0, 0, 25.0, 25 / 3]) for n in (first, second)]
        teams = [[model.rating(*line[2:])] for line in pair]
        rated = model.rate(teams, scores=[float(winner == seat) for seat in (0, 1)])
        for seat, (line, [skill]) in enumerate(zip(pair, rated, strict=True)):
            if not (one_sided and winner == seat):
                line[:] = line[0] + 1, line[1] + (winner == seat), skill.mu, skill.sigma
    return lines
