"""What a hand of Casino Hold'em or Caribbean Stud gains or loses, with an ante of one."""

from kortfasit.core.cards import ACE, KING, height_of
from kortfasit.core.match.tally import TallyLine
from kortfasit.games.poker import options, wording
from kortfasit.games.poker.position import Position
from kortfasit.games.poker.position.hands import Kind

# Any other kind pays one to one.
RATES = {
    "casino-holdem": {
        Kind.ROYAL_FLUSH: 100,
        Kind.STRAIGHT_FLUSH: 20,
        Kind.FOUR: 10,
        Kind.FULL_HOUSE: 3,
        Kind.FLUSH: 2,
    },
    "caribbean": {
        Kind.ROYAL_FLUSH: 100,
        Kind.STRAIGHT_FLUSH: 50,
        Kind.FOUR: 20,
        Kind.FULL_HOUSE: 7,
        Kind.FLUSH: 5,
        Kind.STRAIGHT: 4,
        Kind.THREE: 3,
        Kind.TWO_PAIRS: 2,
    },
}
_LOWEST_PAIR = 4


def rate_of(form: str, kind: Kind) -> int:
    return RATES[form].get(kind, 1)


def qualifies(position: Position) -> bool:
    hand = position.dealers_hand
    first, second, *_ = hand.cards
    if position.rule_set[options.FORM] == "caribbean":
        return hand.kind > Kind.HIGH_CARD or (first.rank, second.rank) == (ACE, KING)
    return hand.kind > Kind.PAIR or (hand.kind == Kind.PAIR and height_of(first) >= _LOWEST_PAIR)


def _gains(position: Position) -> tuple[int, int]:
    """On the ante, and on the call."""
    form = position.rule_set[options.FORM]
    own = position.hand_of(0)
    rate = rate_of(form, own.kind)
    on_ante = 1 if form == "caribbean" else rate
    if not qualifies(position):
        return on_ante, 0
    call = position.rule_set[options.CALL]
    lead = own.strength - position.dealers_hand.strength
    if lead > 0:
        return on_ante, call * (rate if form == "caribbean" else 1)
    return (-1, -call) if lead < 0 else (0, 0)


def count(position: Position) -> list[TallyLine]:
    if not position.live:
        return [TallyLine(wording.ANTE, (-1,))]
    on_ante, on_call = _gains(position)
    return [TallyLine(wording.ANTE, (on_ante,)), TallyLine(wording.THE_CALL, (on_call,))]
