"""Who wins a showdown, why, and what each gets."""

from kortfasit.core.match.endings import Precedence, Settlement
from kortfasit.core.match.results import Result, Scoring
from kortfasit.core.match.seats import Setup
from kortfasit.core.match.tally import TallyLine, total
from kortfasit.core.rules.rulings import Beat
from kortfasit.core.text.voice import who
from kortfasit.games.poker import rules, wording
from kortfasit.games.poker.position import Position, is_against_dealer
from kortfasit.games.poker.position.hands import Hand
from kortfasit.games.poker.scoring import dealer
from kortfasit.games.poker.scoring.pots import best_among, pots_of, shares_of
from kortfasit.mechanics.banking import wording as banking


def winners(position: Position) -> Precedence:
    """Of the main pot, or the player if it is ahead after a hand against the dealer."""
    if is_against_dealer(position.rule_set):
        return (0,) if total(dealer.count(position))[0] > 0 else ()
    return best_among(position, position.live)


def count_round(position: Position) -> list[TallyLine]:
    if is_against_dealer(position.rule_set):
        return dealer.count(position)
    pots = pots_of(position)
    lines = [
        TallyLine(wording.pot_name(index, pots), shares_of(position, pot))
        for index, pot in enumerate(pots)
    ]
    return lines or [TallyLine(wording.THE_POT, position.stakes)]


def match_end(_: Setup) -> Settlement:
    return Settlement()


def _comparison(
    position: Position, better: tuple[str, Hand], worse: tuple[str, Hand]
) -> Beat[Position]:
    """Each hand comes with its owner's name."""
    best = better[1]
    second = worse[1]
    if best.strength == second.strength:
        return Beat(position, wording.are_equal(best), rules.EQUAL)
    held = wording.both_have(better, worse)
    if best.kind != second.kind:
        return Beat(position, f"{held} {wording.beats(best, second)}", rules.RANKING)
    place = best.first_difference(second)
    deciding = (best.cards[place], second.cards[place])
    if best.is_kicker(place):
        return Beat(position, wording.kicker_decides(best, *deciding), rules.FIVE_CARDS, deciding)
    if second.has_low_ace:
        return Beat(position, f"{held} {wording.ACE_IS_LOW}", rules.ACE, deciding)
    return Beat(position, f"{held} {wording.is_higher(*deciding)}", rules.RANKING, deciding)


def _against_dealer(position: Position) -> list[Beat[Position]]:
    if not position.live:
        return [Beat(position, wording.FOLD_LOSES_ANTE, rules.CALLING)]
    own = position.hand_of(0)
    dealers = position.dealers_hand
    paid = Beat(position, wording.paid(dealer.count(position)), rules.SETTLEMENT)
    if not dealer.qualifies(position):
        said = wording.not_qualified(own, dealers, position.rule_set)
        return [Beat(position, said, rules.QUALIFYING), paid]
    hands = [(banking.THE_PLAYER, own), (banking.THE_DEALER, dealers)]
    better, worse = sorted(hands, key=lambda named: -named[1].strength)
    return [_comparison(position, better, worse), paid]


def ending(position: Position, _: Result[Position]) -> list[Beat[Position]]:
    if is_against_dealer(position.rule_set):
        return _against_dealer(position)
    ranked = sorted(position.live, key=lambda seat: -position.hand_of(seat).strength)
    beats = [Beat(position, wording.OTHERS_FOLDED, rules.SHOWDOWN)]
    if len(ranked) > 1:
        better, worse = ((who(seat), position.hand_of(seat)) for seat in ranked[:2])
        beats = [_comparison(position, better, worse)]
    pots = pots_of(position)
    for index, pot in enumerate(pots):
        shares = shares_of(position, pot)
        rule = rules.SIDE_POT if len(pots) > 1 else rules.SHOWDOWN
        beats.append(Beat(position, wording.pot_goes(index, pots, shares), rule))
    return beats


def outcome(position: Position) -> str:
    if is_against_dealer(position.rule_set):
        return banking.net(total(dealer.count(position))[0])
    seats = sorted(winners(position))
    hand = position.hand_of(seats[0]) if len(position.live) > 1 else None
    played_for = (pot for pot in pots_of(position) if not pot.is_returned)
    wins_all = all(sorted(best_among(position, pot.seats)) == seats for pot in played_for)
    return wording.wins(seats, hand, wins_all=wins_all)


SCORING = Scoring(count_round, match_end, ending, precedence=winners, outcome=outcome)
