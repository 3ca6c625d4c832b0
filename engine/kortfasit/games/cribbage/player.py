"""Cribbage's computer player. The strong one weighs each choice on guesses at the unseen cards."""

from collections.abc import Iterator

from kortfasit.core.cards import Card, Cards, unnamed, without
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.match.player import Comparison, Player
from kortfasit.core.text.wording import worth_points
from kortfasit.games.cribbage import wording
from kortfasit.games.cribbage.judging import legal_moves
from kortfasit.games.cribbage.position import CRIB_SIZE, Claim, LayAway, Move, Position
from kortfasit.games.cribbage.position.combinations import (
    MOST_IN_PLAY,
    in_play,
    play_points,
    rank_points,
    show_points,
    sum_of,
    value_of,
)
from kortfasit.games.cribbage.scoring import combinations_in
from kortfasit.mechanics.tricks.play import PlayCard

_REPLY_GUESSES = 40
_REVIEW_ROUNDS = 3
_LEAST_POINTS = 1


def _kept(view: Position, move: LayAway) -> Cards:
    return without(view.hands[view.seat].cards, move.cards)


def _sure_points(cards: Cards) -> int:
    return rank_points(tuple(sorted(card.rank for card in cards)))


def mean_hand(view: Position, move: LayAway) -> float:
    """What the kept cards score, over every starter that can come."""
    starters = unnamed(view.hands[view.seat].cards)
    return sum(show_points(_kept(view, move), starter) for starter in starters) / len(starters)


def _right_claim(view: Position) -> Claim:
    found = combinations_in(view, view.shows[len(view.claims)])
    return Claim(sum(each.points for each in found or ()))


def _easy(view: Position) -> Move:
    """It takes the points that it can see."""

    def worth(move: Move) -> tuple[int, int]:
        if isinstance(move, LayAway):
            return _sure_points(_kept(view, move)), 0
        if isinstance(move, PlayCard):
            return play_points((*view.row, move.card)), value_of(move.card)
        return 0, 0

    return _right_claim(view) if view.is_showing else max(legal_moves(view), key=worth)


def _guesses(view: Position, shuffler: Shuffler) -> Iterator[Cards]:
    """The starter and the rest of the crib, with each starter once; or the next player's hand."""
    unseen = unnamed(view.named)
    if view.is_laying_away:
        for starter in unseen:
            others = without(shuffler.shuffled(unseen)[:CRIB_SIZE], (starter,))
            yield (starter, *others)
        return
    following = view.setup.left_of(view.seat)
    size = 0 if following in view.said_go else view.hands[following].least_size
    for _ in range(_REPLY_GUESSES):
        yield shuffler.shuffled(unseen)[:size]


def _best_card(row: Cards, hand: Cards) -> Card | None:
    fitting = (card for card in hand if sum_of(row) + value_of(card) <= MOST_IN_PLAY)
    return max(fitting, key=lambda card: play_points((*row, card)), default=None)


def _exchange(row: Cards, own: Cards, theirs: Cards) -> int:
    """The last card's points, less the best reply's, and with those of the card after that."""
    gain = play_points(row)
    if sum_of(row) == MOST_IN_PLAY:
        return gain
    if reply := _best_card(row, theirs):
        row = (*row, reply)
        gain -= play_points(row)
    card = _best_card(row, own)
    if card:
        return gain + play_points((*row, card))
    return gain if sum_of(row) == MOST_IN_PLAY else gain + (-1 if reply else 1)


def _gain(view: Position, move: Move, guess: Cards) -> int:
    if isinstance(move, PlayCard):
        own = without(view.hands[view.seat].cards, (move.card,))
        return _exchange((*view.row, move.card), own, guess)
    assert isinstance(move, LayAway)
    starter, *others = guess
    crib = show_points((*move.cards, *others)[:CRIB_SIZE], starter, is_crib=True)
    is_own_crib = view.setup.side_of(view.setup.dealer) == view.setup.side_of(view.seat)
    return show_points(_kept(view, move), starter) + (crib if is_own_crib else -crib)


def _strong(view: Position, shuffler: Shuffler) -> Move:
    moves = list(legal_moves(view))
    if view.is_showing or len(moves) == 1:
        return _easy(view)
    guesses = list(_guesses(view, shuffler))
    return max(moves, key=lambda move: sum(_gain(view, move, guess) for guess in guesses))


def _advice(_: Position, move: Move) -> str:
    if isinstance(move, LayAway):
        return wording.lay_away_these(move.cards)
    if isinstance(move, PlayCard):
        return wording.play_this(move.card)
    return wording.claim_this(move.points) if isinstance(move, Claim) else wording.SAY_GO


def _reason(view: Position, move: Move) -> str:
    if isinstance(move, LayAway):
        kept = _kept(view, move)
        return wording.why_keep(kept, _sure_points(kept), mean_hand(view, move))
    if not isinstance(move, PlayCard):
        return ""
    row = (*view.row, move.card)
    if found := in_play(row):
        return " ".join(map(wording.in_play, found))
    unseen = unnamed(view.named)
    replies = (card for card in unseen if sum_of(row) + value_of(card) <= MOST_IN_PLAY)
    return wording.why_safe(
        sum_of(row), sum(play_points((*row, card)) > 0 for card in replies), len(unseen)
    )


def _compare(view: Position, better: Move, played: Move, shuffler: Shuffler) -> Comparison | None:
    if view.is_showing:
        return None
    guesses = (guess for _ in range(_REVIEW_ROUNDS) for guess in _guesses(view, shuffler))
    gains = [_gain(view, better, guess) - _gain(view, played, guess) for guess in guesses]
    return Comparison(gains, _LEAST_POINTS, worth_points)


PLAYER = Player(_easy, _strong, _advice, _reason, _compare)
