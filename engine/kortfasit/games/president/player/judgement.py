"""A rough worth for a move: the hand that it leaves, and the chance of getting the lead."""

from kortfasit.core.cards import Cards, without
from kortfasit.games.president import options
from kortfasit.games.president.play import clearing_rule, waiting, with_cards_laid
from kortfasit.games.president.player.easy import sets_in
from kortfasit.games.president.player.odds import Odds
from kortfasit.games.president.position import (
    ABOVE_ALL,
    CLUB_THREE,
    HEIGHT,
    Give,
    Lay,
    Move,
    Position,
    height_of,
    is_highest,
    is_wild,
    rank_of,
)

# In turns that it takes to get rid of the cards. They were fitted against the easy level.
_HIGHEST_SET = 1.0
_SURE_SET = 0.8
_WILD_CARD = 1.2
_THE_LEAD = 0.3
_RUNNING_OUT = 3.0
_OUT = 100


class Judgement:
    def __init__(self, view: Position) -> None:
        self._view = view
        self._odds = Odds(view)
        self._hand = view.hands[view.seat].cards
        self._others = [seat for seat in view.setup.seats if seat not in (view.seat, *view.out)]

    def chance_of_lead(self, move: Lay) -> float:
        view = self._view
        if clearing_rule(view, move):
            return 1
        against = waiting(with_cards_laid(view, move))
        return self._odds.of_holding(HEIGHT[rank_of(view, move)], len(move.cards), against)

    def worth(self, move: Move) -> float:
        if isinstance(move, Lay):
            return self._worth(without(self._hand, move.cards), self.chance_of_lead(move))
        return self._worth(without(self._hand, move.cards if isinstance(move, Give) else ()), 0)

    def _worth(self, hand: Cards, lead: float) -> float:
        rule_set = self._view.rule_set
        if not hand:
            return _OUT
        is_punished = rule_set[options.CLUB_THREE_LAST] == "boms"
        if hand == (CLUB_THREE,) and is_punished and is_highest(CLUB_THREE, rule_set):
            return -_OUT
        plain = tuple(card for card in hand if not is_wild(card, rule_set))
        worth = _THE_LEAD * lead + _WILD_CARD * (len(hand) - len(plain))
        chances = []
        for cards in sets_in(plain, rule_set):
            height = height_of(cards[0], rule_set)
            chances.append(self._odds.of_holding(height, len(cards), self._others))
            worth += _HIGHEST_SET * height / ABOVE_ALL + _SURE_SET * chances[-1] - 1
        # With the lead, all sets but the last must hold for the hand to go in one run.
        in_one_run = lead
        for chance in sorted(chances)[1:]:
            in_one_run *= chance
        return worth + _RUNNING_OUT * in_one_run
