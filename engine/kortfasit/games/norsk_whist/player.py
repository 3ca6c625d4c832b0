"""Norwegian whist's computer player: a bid from the high cards, and then tricks."""

from kortfasit.core.cards import height_of
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.match.player import Comparison, Player
from kortfasit.games.norsk_whist import wording
from kortfasit.games.norsk_whist.judging import legal_moves
from kortfasit.games.norsk_whist.position import Move, Position, Say, Show, is_grand
from kortfasit.mechanics.tricks import player as tricks
from kortfasit.mechanics.tricks.play import PlayCard
from kortfasit.mechanics.tricks.reasons import reason
from kortfasit.mechanics.tricks.wording import play_this

# Counting 4 for an ace down to 1 for a jack, an average hand has 10.
_GRAND_FROM = 15


def _stakes(view: Position) -> tricks.Stakes:
    return tricks.PAIRS._replace(avoiding=view.contract.bidder is None)


def _high_cards(view: Position) -> int:
    return sum(max(0, height_of(card) - 10) for card in view.hands[view.seat].cards)


def _bid(view: Position) -> Move:
    wants = _high_cards(view) >= _GRAND_FROM
    bids = [move for move in legal_moves(view) if isinstance(move, Say | Show)]
    return min(
        bids,
        key=lambda bid: (
            is_grand(bid, view.setup.rule_set) != wants,
            isinstance(bid, Show) and height_of(bid.card),
        ),
    )


def _easy(view: Position) -> Move:
    return _bid(view) if view.contract.is_open else tricks.Decision(view, _stakes(view)).easy()


def _strong(view: Position, shuffler: Shuffler) -> Move:
    return (
        _bid(view)
        if view.contract.is_open
        else tricks.Decision(view, _stakes(view)).strong(shuffler)
    )


def _advice(_: Position, move: Move) -> str:
    if isinstance(move, PlayCard):
        return play_this(move.card)
    return wording.show_this(move.card) if isinstance(move, Show) else wording.bid_this(move.word)


def _reason(view: Position, move: Move) -> str:
    if isinstance(move, PlayCard):
        return reason(view, move, _stakes(view))
    return wording.why_bid(_high_cards(view), _GRAND_FROM)


def _compare(view: Position, better: Move, played: Move, shuffler: Shuffler) -> Comparison | None:
    """A bid is not measured: what a pass is worth turns on what the others go on to bid."""
    if isinstance(better, PlayCard) and isinstance(played, PlayCard):
        return tricks.Decision(view, _stakes(view)).compare(better, played, shuffler)
    return None


PLAYER = Player(_easy, _strong, _advice, _reason, _compare)
