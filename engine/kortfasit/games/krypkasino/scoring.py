"""Card points and sweeps. The fewest points win."""

from kortfasit.core.cards import ACE, SPADES, Card
from kortfasit.core.match.carried import ROUND
from kortfasit.core.match.endings import MatchEnd, Rounds
from kortfasit.core.match.results import Result, Scoring
from kortfasit.core.match.seats import Setup
from kortfasit.core.match.tally import TallyLine
from kortfasit.core.rules.rulings import Beat
from kortfasit.games.krypkasino import options, rules, wording
from kortfasit.games.krypkasino.position import TWO_PACKS
from kortfasit.mechanics.fishing.play import by_side, can_be_counted
from kortfasit.mechanics.fishing.position import Position
from kortfasit.mechanics.fishing.values import BIG_KASINO, LITTLE_KASINO


def card_points(card: Card) -> int:
    if card == BIG_KASINO:
        return 3
    return (card.suit == SPADES) + (card.rank == ACE) + (card == LITTLE_KASINO)


def count_round(position: Position) -> list[TallyLine] | None:
    if not can_be_counted(position, TWO_PACKS):
        return None
    cards = by_side(position, lambda seat: sum(map(card_points, position.hauls[seat].pile.cards)))
    return [
        TallyLine(wording.CARD_POINTS, cards),
        TallyLine(wording.SWEEPS, by_side(position, position.bonus.__getitem__)),
    ]


def match_end(setup: Setup) -> MatchEnd:
    number = 1 if setup.rule_set[options.ROUNDS] == "en" else setup.players
    return Rounds(number, lowest_wins=True)


def ending(position: Position, result: Result[Position]) -> list[Beat[Position]]:
    return [Beat(position, result.sentence, rules.POINTS, tally=result.tally)]


SCORING = Scoring(count_round, match_end, ending, carries=(ROUND,))
