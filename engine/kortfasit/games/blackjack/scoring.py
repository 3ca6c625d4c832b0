"""What a stake of one unit comes to, in tenths."""

from typing import NamedTuple

from kortfasit.core.match.endings import Settlement
from kortfasit.core.match.results import Result, Scoring
from kortfasit.core.match.seats import Setup
from kortfasit.core.match.tally import TallyLine
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.rules.rulings import Beat, Rule
from kortfasit.games.blackjack import options, rules, wording
from kortfasit.games.blackjack.position import LIMIT, Position, Stake, is_two_card_21, total_of
from kortfasit.mechanics.banking import wording as banking

PARTS = 10
_FOR_BLACKJACK = {"3:2": 15, "6:5": 12, "1:1": 10}
_DEALER_WINS_TIES = (17, 18)


class _Settled(NamedTuple):
    label: str
    gain: int
    why: str
    rule: Rule


def blackjack_pays(rule_set: RuleSet) -> int:
    return _FOR_BLACKJACK[rule_set[options.PAYOUT]]


def _against_total(position: Position, stake: Stake, label: str) -> _Settled:
    units = PARTS * (1 + stake.is_doubled)
    own = total_of(stake.cards)
    dealers = total_of(position.dealers.cards)
    if stake.is_bust:
        return _Settled(label, -units, wording.bust_loses(label, own), rules.BUST)
    if dealers > LIMIT:
        return _Settled(label, units, wording.dealer_is_bust(label, own, dealers), rules.SETTLEMENT)
    lead = own - dealers
    if not lead and own in _DEALER_WINS_TIES and position.rule_set[options.TIES] != "uavgjort":
        return _Settled(label, -units, wording.tie_loses(label, own), rules.SETTLEMENT)
    gain = units * ((lead > 0) - (lead < 0))
    if is_two_card_21(stake.cards):
        why = f"{wording.NO_BLACKJACK_AFTER_SPLIT} {wording.compared(label, own, dealers)}"
        return _Settled(label, gain, why, rules.BLACKJACK)
    return _Settled(label, gain, wording.compared(label, own, dealers), rules.SETTLEMENT)


def _against_blackjack(position: Position) -> _Settled:
    label = wording.THE_STAKE
    if position.has_blackjack:
        return _Settled(label, 0, wording.BOTH_HAVE_IT, rules.BLACKJACK)
    units = sum(1 + stake.is_doubled for stake in position.stakes)
    if units == 1:
        return _Settled(label, -PARTS, wording.DEALERS_BLACKJACK_WINS, rules.BLACKJACK)
    if not position.dealer_peeks and position.rule_set[options.LATE_LOSS] == "alt":
        return _Settled(label, -PARTS * units, wording.ALL_IS_LOST, rules.PEEK)
    return _Settled(label, -PARTS, wording.FIRST_STAKE_IS_LOST, rules.PEEK)


def _hands(position: Position) -> list[_Settled]:
    if position.has_surrendered:
        return [_Settled(wording.THE_STAKE, -PARTS // 2, wording.HALF_IS_LOST, rules.SURRENDER)]
    is_turned = position.has_live_hand or position.is_insured
    if is_two_card_21(position.dealers.cards) and is_turned:
        return [_against_blackjack(position)]
    if position.has_blackjack:
        gain = blackjack_pays(position.rule_set)
        why = wording.blackjack_wins(position.rule_set)
        return [_Settled(wording.THE_STAKE, gain, why, rules.BLACKJACK)]
    stakes = position.stakes
    return [
        _against_total(position, stake, wording.hand_label(index, len(stakes)))
        for index, stake in enumerate(stakes)
    ]


def _settled(position: Position) -> list[_Settled]:
    if not position.is_insured:
        return _hands(position)
    wins = is_two_card_21(position.dealers.cards)
    gain = PARTS if wins else -PARTS // 2
    why = wording.INSURANCE_WINS if wins else wording.INSURANCE_LOSES
    return [*_hands(position), _Settled(wording.THE_INSURANCE, gain, why, rules.INSURANCE)]


def count_round(position: Position) -> list[TallyLine] | None:
    if not position.is_known:
        return None
    return [TallyLine(each.label, (each.gain,)) for each in _settled(position)]


def match_end(_: Setup) -> Settlement:
    return Settlement(PARTS)


def ending(position: Position, _: Result[Position]) -> list[Beat[Position]]:
    if not position.is_known:
        return [Beat(position, banking.CARD_LACKS, rules.HIT)]
    return [Beat(position, each.why, each.rule) for each in _settled(position)]


def outcome(position: Position) -> str:
    if not position.is_known:
        return banking.CANNOT_SETTLE
    return banking.net(sum(each.gain for each in _settled(position)), PARTS)


SCORING = Scoring(count_round, match_end, ending, outcome=outcome)
