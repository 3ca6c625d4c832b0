"""The computer player of mattis. Only the strong one picks its tricks, and beats with runs."""

from kortfasit.core.cards import Cards, Pile, height_of
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.match.player import Comparison, Player
from kortfasit.games.mattis.judging import legal_moves
from kortfasit.games.mattis.play import apply
from kortfasit.games.mattis.position import Lay, Move, Position, Word
from kortfasit.games.mattis.wording import hints as wording
from kortfasit.mechanics.dealing import filled
from kortfasit.mechanics.shedding.wording import worth_places
from kortfasit.mechanics.stock.playouts import Playouts

# The mean height from which a trick is worth winning. From trial rounds.
_WORTH_WINNING = 10
# With more cards in play, a few trials say nothing of a move.
_MOST_CARDS_TO_REVIEW = 16
_REVIEW_STEPS = 1500
_LEAST_PLACES = 0.3


def _lays(view: Position) -> list[Lay]:
    return [move for move in legal_moves(view) if isinstance(move, Lay)]


def _cost(view: Position, move: Lay) -> tuple[bool, int]:
    return move.cards[0].suit == view.trumps, height_of(move.cards[0])


def _easy(view: Position) -> Move:
    lays = _lays(view)
    if not lays:
        return Word.PICK_UP
    length = 1 if view.table else -1
    return min(lays, key=lambda move: (_cost(view, move), length * len(move.cards)))


def _would_win(view: Position, move: Lay) -> bool:
    """Against the cards that are on the table so far."""
    played = view.contenders.index(view.seat)
    rivals = view.on_table[len(view.table) - played :]
    return all(height_of(move.cards[0]) > height_of(card) for card in rivals)


def _collecting(view: Position) -> Move:
    lays = sorted(_lays(view), key=lambda move: _cost(view, move))
    for move in lays if view.table else ():
        heights = [height_of(card) for card in (*view.on_table, *move.cards)]
        if _would_win(view, move) and sum(heights) >= _WORTH_WINNING * len(heights):
            return move
    return lays[0]


def _strong(view: Position, _: Shuffler) -> Move:
    if view.is_collecting:
        return _collecting(view)
    lays = _lays(view)
    if not lays:
        return Word.PICK_UP
    if last := [move for move in lays if len(move.cards) == view.hands[view.seat].size]:
        return last[0]
    return min(lays, key=lambda move: (_cost(view, move), -len(move.cards)))


def _advice(_: Position, move: Move) -> str:
    if isinstance(move, Lay):
        return wording.lay_these(move.cards)
    return wording.TAKE_A_CHANCE if move is Word.CHANCE else wording.PICK_IT_UP


def _reason(view: Position, move: Move) -> str:
    if not isinstance(move, Lay):
        return ""
    if not view.is_collecting:
        left = view.hands[view.seat].least_size - len(move.cards)
        return wording.why_lay(move.cards, left, is_lead=not view.table)
    if move != _easy(view):
        return wording.why_win((*view.on_table, *move.cards))
    return wording.why_low(move.cards[0], view.on_table)


def _guess(view: Position, unseen: Cards) -> Position:
    hands, rest = filled(view.hands, unseen)
    return view._replace(hands=hands, aside=Pile(rest))


def _place(end: Position, seat: int) -> float:
    return -(end.out.index(seat) if seat in end.out else len(end.out))


_PLAYOUTS = Playouts(apply, _easy, _place, _REVIEW_STEPS, guess=_guess)


def _compare(view: Position, better: Move, played: Move, shuffler: Shuffler) -> Comparison | None:
    if view.is_collecting or sum(hand.least_size for hand in view.hands) > _MOST_CARDS_TO_REVIEW:
        return None
    return Comparison(_PLAYOUTS.gains(view, better, played, shuffler), _LEAST_PLACES, worth_places)


PLAYER = Player(_easy, _strong, _advice, _reason, _compare)
