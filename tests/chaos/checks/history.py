"""All that one person had a right to see."""

import math

from bot.chat.screens.actions import ShowMore, TurnAction
from engine.views.seat import view_of
from tests.chaos.reading import first_of


class History:
    """`due` has each match's moves by its id. `left_at` numbers the first tap to walk out."""

    def __init__(self, player, matches, due, left_at):
        self.matches = {match.id: match for match in matches}
        self._player, self._due, self._left_at = player, due, left_at
        self._views = {
            (match.id, view.seat, view.version): view
            for match in matches
            for state in (*match.states, match.last)
            for view in [view_of(state, match.seats[player])]
        }

    def view_for(self, tap):
        """The view that a table's button names, or None if this person never had it."""
        return self._views.get((tap.match_id, tap.seat, tap.version))

    def view_at(self, match_id, version):
        match = self.matches.get(match_id)
        return match and self._views.get((match_id, match.seats[self._player], version))

    def table_in(self, sight):
        """The view and the opponent's name, if the sight is a table that this person could have."""
        view = None
        if button := first_of(TurnAction, sight.data):
            view = self.view_for(button)
        elif (button := first_of(ShowMore, sight.data)) and button.match_id in self.matches:
            view = self._with_no_cards(button.match_id, sight.acts)
        return view and (view, self.matches[button.match_id].names[view.opponent])

    def _with_no_cards(self, match_id, acts):
        """After they lead their last card, no button names a version. This is the latest such."""
        seat = self.matches[match_id].seats[self._player]
        for state, act in reversed(self._reached(match_id)):
            if act < acts and state.turn is not None and not state.deals[-1].sides[seat].hand:
                return view_of(state, seat)
        return None

    def view_after(self, match_id, deal):
        match = self.matches[match_id]
        return view_of(match.after_deal(deal), match.seats[self._player])

    def ended_by(self, match_id, deal):
        """The number of the act before which a deal cannot have been over."""
        for state, act in self._reached(match_id):
            if len(state.deals) > deal and state.deals[deal].over:
                return act
        return math.inf if self.matches[match_id].resigned is None else self._left_at

    def _reached(self, match_id):
        """Each state after a move, with the number of the last act that it needed."""
        acts = (act for _, act in self._due[match_id])
        return list(zip(self.matches[match_id].states[1:], acts, strict=False))
