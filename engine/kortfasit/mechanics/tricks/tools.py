"""What the picker asks for in a trick game, and what an exercise can ask for."""

from collections.abc import Callable, Sequence

from kortfasit.core.cards import Card, Pile, height_of, without
from kortfasit.core.judge.goals import Goal
from kortfasit.core.text.card_text import read_card
from kortfasit.core.text.case import MOVE
from kortfasit.core.text.fields import HAND, TURN
from kortfasit.core.text.forms import Answer, Form, Input, Number, ask
from kortfasit.core.text.wording import SUIT_NAMES, capital
from kortfasit.mechanics.tricks import notation, wording
from kortfasit.mechanics.tricks.play import (
    TRICKS,
    C,
    PlayCard,
    Position,
    lay,
    legal_plays,
    winning_card,
)
from kortfasit.mechanics.tricks.player import Stakes

TRICK = ask(notation.TRICK, "Kortene i stikket så langt")
WON = ask(notation.WON, "Stikk", numbers=(Number("", 0, TRICKS),), total=TRICKS)
TRUMPS = ask(notation.TRUMPS, "Trumf", choices={name: capital(name) for name in SUIT_NAMES})
REVOKES = ask(
    notation.REVOKES,
    "Straff for fargesvik",
    optional=True,
    invitations=("Var det fargesvik?", "+ Et fargesvik til"),
    whose="Hvem sviktet?",
    by_side=True,
)


def only_penalty(effect: str) -> Input:
    """The input for revokes, in a game where there is no penalty to choose."""
    return REVOKES._replace(choices={"stikk": effect}, preselected="stikk")


def _last_card_played(cards: Sequence[str]) -> list[str]:
    """A position never has a full trick, so the last card is a move. The first seat has led."""
    *lying, last = map(read_card, cards)
    seat = len(lying)
    return [
        TURN.line(seat),
        HAND.line(Pile((last,), None), seat),
        notation.TRICK.line(tuple(lying)),
        MOVE.line(str(PlayCard(last))),
    ]


def _who_won(position: Position[C], moves: Sequence[object]) -> Answer | None:
    """Only where the case has nothing but the trick, so that no card can be judged."""
    held = [card for hand in position.hands for card in hand.cards]
    is_last = position.turn == len(position.trick) == position.setup.players - 1
    if not is_last or len(held) != 1 or list(moves) != [PlayCard(held[0])]:
        return None
    laid = lay(position, held[0])
    best = winning_card(laid.trick, laid.trumps)
    headline = wording.won_by(laid.played_by(best), best)
    return Answer(headline, wording.why_it_won(best, laid.trumps))


def whole_trick(of_trumps: tuple[Input, ...]) -> Form:
    """Asks who won a trick, after the inputs that tell what is trumps."""
    cards = ask(notation.TRICK, "Alle kortene i stikket", one_each=_last_card_played)
    return Form("Et helt stikk", (*of_trumps, cards), about="stikk", answer=_who_won)


def trick_goals(stakes: Callable[[Position[C]], Stakes]) -> dict[str, Goal[Position[C]]]:
    def wins(start: Position[C], card: Card) -> bool:
        laid = lay(start, card)
        sides = stakes(start).known_sides(start)
        return sides[laid.played_by(winning_card(laid.trick, start.trumps))] == sides[0]

    def played(start: Position[C], reached: Position[C]) -> Card:
        return without(start.hands[0].cards, reached.hands[0].cards)[0]

    def at_any_price(start: Position[C], reached: Position[C], _: str) -> str:
        taken = sum(reached.won) > sum(start.won) and wins(start, played(start, reached))
        return "" if taken else wording.TRICK_LOST

    def cheaply(start: Position[C], reached: Position[C], _: str) -> str:
        """The trick for our side, with the least valuable card that does it."""

        def cost(card: Card) -> tuple[bool, int]:
            return card.suit == start.trumps, height_of(card)

        if not wins(start, played(start, reached)):
            return wording.TRICK_LOST
        cheapest = min(cost(play.card) for play in legal_plays(start) if wins(start, play.card))
        return wording.TOO_DEAR if cost(played(start, reached)) > cheapest else ""

    def ducked(start: Position[C], reached: Position[C], _: str) -> str:
        """The trick left to the others, with the highest card that does it."""
        card = played(start, reached)
        if wins(start, card):
            return wording.TRICK_TAKEN
        losing = (play.card for play in legal_plays(start) if not wins(start, play.card))
        return wording.TOO_LOW if height_of(card) < max(map(height_of, losing)) else ""

    return {"stikk": Goal(at_any_price), "billig": Goal(cheaply), "dukk": Goal(ducked)}
