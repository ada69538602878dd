"""Three people doing anything, in any order."""

from typing import get_args

from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from bot.chat.screens.actions import Command
from tests.support import tables
from tests.support.machine import EXAMPLES, ClubMachine, run_machine

anyone = st.integers(0, 2)
any_index = st.integers(0, 10_000)


class People(ClubMachine):
    def __init__(self):
        super().__init__()
        self.people = [self.club.person(*p) for p in [("Anna", "it"), ("Bruno",), ("Carla",)]]
        self.buttons = {}
        self.moves = set()

    @initialize()
    def begin_a_match(self):
        self.run(self.club.begin(*self.people[:2]))

    @rule(who=anyone, command=st.sampled_from(get_args(Command)))
    def type_a_command(self, who, command):
        self.run(self.people[who].say(f"/{command}"))

    @rule(who=anyone, index=any_index)
    def open_any_link(self, who, index):
        if codes := self.club.sql("SELECT code FROM invitations ORDER BY created_at"):
            self.run(self.people[who].say(f"/start {codes[index % len(codes)][0]}"))

    @rule(who=anyone, index=any_index)
    def tap_a_button_of_the_last_message(self, who, index):
        person = self.people[who]
        for message in person.phone.messages[-1:]:
            if live := [button for button in message.buttons if button.data]:
                self.run(person.tap(live[index % len(live)], message))

    @rule(who=anyone, index=any_index)
    def press_any_button_that_anyone_ever_had(self, who, index):
        person = self.people[who]
        if person.phone.messages:
            data, message = list(self.buttons.items())[index % len(self.buttons)]
            own = message.chat["id"] == person.phone.id
            self.run(person.press(data, message if own else person.last))

    @rule(who=anyone, taps=st.integers(1, 4))
    def play_on(self, who, taps):
        person = self.people[who]
        for _ in range(taps):
            for table in filter(tables.my_turn, person.tables[:1]):
                if tables.declarations(table) or tables.playable(table):
                    self.run(person.tap(tables.choose(table, self.club.whim), table))

    @rule(seconds=st.sampled_from([70, 200, 3 * 86400]))
    def restart_later(self, seconds):
        self.restart(seconds)

    @invariant()
    def nothing_fails_and_no_move_is_undone(self):
        assert not self.club.sql("SELECT 1 FROM updates WHERE state = 'set_aside'")
        moves = set(self.club.sql("SELECT * FROM moves"))
        # /forget takes with it the matches that nobody else played.
        kept = {match_id for (match_id,) in self.club.sql("SELECT id FROM matches")}
        assert moves >= {move for move in self.moves if move[0] in kept}
        self.moves = moves

    @invariant()
    def each_open_match_has_one_true_table_for_each_player(self):
        for person in self.people:
            turns = self.club.sql(
                """SELECT turn = seat FROM seats JOIN matches ON matches.id = match_id
                   WHERE player_id = :me AND finished_at IS NULL""",
                me=person.phone.id,
            )
            assert sorted(map(tables.my_turn, person.tables)) == sorted(t for (t,) in turns)
            for message in person.phone.messages:
                self.buttons |= {button.data: message for button in message.buttons if button.data}


@EXAMPLES
def test_nothing_fails_and_every_table_stays_true(examples):
    run_machine(People, 30, examples)
