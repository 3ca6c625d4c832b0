"""What an exercise in president can ask for."""

from kortfasit.core.cards import Cards, without
from kortfasit.core.judge.goals import Goal
from kortfasit.games.president.judging import legal_moves
from kortfasit.games.president.play import apply
from kortfasit.games.president.position import Lay, Position, height_of, own_rank
from kortfasit.games.president.wording import hints as wording


def _spent(start: Position, reached: Position) -> Cards:
    return without(start.hands[0].cards, reached.hands[0].cards)


def _lowest(start: Position, reached: Position, _: str) -> str:
    spent = _spent(start, reached)
    if not spent:
        return wording.NOTHING_LAID

    def height(cards: Cards) -> int:
        return max(height_of(card, start.rule_set) for card in cards)

    lowest = min(height(move.cards) for move in legal_moves(start) if isinstance(move, Lay))
    return wording.NOT_LOWEST if height(spent) > lowest else ""


def _whole(start: Position, reached: Position, _: str) -> str:
    spent = set(map(own_rank, _spent(start, reached)))
    if not spent:
        return wording.NOTHING_LAID
    return wording.SET_IS_SPLIT if spent & set(map(own_rank, reached.hands[0].cards)) else ""


def _cleared(start: Position, reached: Position, _: str) -> str:
    if not _spent(start, reached):
        return wording.NOTHING_LAID
    return wording.NOT_CLEARED if reached.top else ""


def _stopped(_: Position, reached: Position, __: str) -> str:
    """The next player, whose cards are known, cannot go out."""
    if not reached.turn:
        return ""
    may_go_out = any(reached.turn in apply(reached, move).out for move in legal_moves(reached))
    return wording.may_go_out(reached.turn) if may_go_out else ""


def _out_next(start: Position, reached: Position, _: str) -> str:
    """The lead is kept, and what is left can be led at once."""
    if not _spent(start, reached):
        return wording.NOTHING_LAID
    has_lead = reached.turn == 0 and not reached.top
    if has_lead and any(0 in apply(reached, move).out for move in legal_moves(reached)):
        return ""
    return wording.MAY_BE_STOPPED


GOALS: dict[str, Goal[Position]] = {
    "lavest": Goal(_lowest),
    "samlet": Goal(_whole),
    "slå-ut": Goal(_cleared),
    "stopp": Goal(_stopped),
    "ut-neste": Goal(_out_next),
}
