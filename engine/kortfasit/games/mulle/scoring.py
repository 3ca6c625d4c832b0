"""Muller, sweeps and card points."""

from kortfasit.core.cards import ACE, SPADES, Card
from kortfasit.core.match.carried import ROUND
from kortfasit.core.match.endings import MatchEnd, Rounds
from kortfasit.core.match.results import Result, Scoring
from kortfasit.core.match.seats import Setup
from kortfasit.core.match.tally import TallyLine
from kortfasit.core.rules.rulings import Beat
from kortfasit.games.mulle import options, rules, wording
from kortfasit.games.mulle.position import TWO_PACKS
from kortfasit.mechanics.fishing.play import by_side, can_be_counted
from kortfasit.mechanics.fishing.position import Position
from kortfasit.mechanics.fishing.values import BIG_KASINO, LITTLE_KASINO

BAR = 20
FOR_EACH_ABOVE = 2
FOR_A_TABBE = 1


def card_points(card: Card) -> int:
    if card in (BIG_KASINO, LITTLE_KASINO):
        return 2
    return (card.suit == SPADES) + (card.rank == ACE)


def count_round(position: Position) -> list[TallyLine] | None:
    if not can_be_counted(position, TWO_PACKS):
        return None
    cards = by_side(position, lambda seat: sum(map(card_points, position.hauls[seat].pile.cards)))
    return [
        TallyLine(wording.MULLER, by_side(position, position.bonus.__getitem__)),
        TallyLine(
            wording.SWEEPS, by_side(position, lambda seat: FOR_A_TABBE * position.tabber[seat])
        ),
        TallyLine(
            wording.card_points_line(cards, BAR),
            tuple(FOR_EACH_ABOVE * max(0, each - BAR) for each in cards),
        ),
    ]


def match_end(setup: Setup) -> MatchEnd:
    return Rounds(setup.rule_set[options.ROUNDS])


def ending(position: Position, result: Result[Position]) -> list[Beat[Position]]:
    return [Beat(position, result.sentence, rules.POINTS, tally=result.tally)]


SCORING = Scoring(count_round, match_end, ending, carries=(ROUND,))
