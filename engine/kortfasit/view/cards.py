"""One card as HTML. `cards.css` draws its face from the classes."""

from kortfasit.core.cards import JOKER, RANK_SYMBOLS, Card
from kortfasit.view import wording
from kortfasit.view.markup import SUIT_CODES, Attributes, tag


def draw_card(
    card: Card | None,
    attributes: Attributes | None = None,
    *,
    badge: str = "",
    element: str = "span",
) -> str:
    """None is a back. A class among the `attributes` is added to the card's own."""
    attributes = attributes or {}
    face = "kf-back"
    # The stylesheet prints the rank and the badge as part of the picture, so they are no text.
    printed = ""
    if card == JOKER:
        face = "kf-joker"
        printed = tag("b", {"data-print": wording.JOKER_INDEX})
    elif card is not None:
        rank = RANK_SYMBOLS[card.rank]
        face = f"kf-{SUIT_CODES[card.suit]} kf-{rank}"
        printed = tag("b", {"data-print": rank})
    if badge:
        printed += tag("small", {"data-print": badge})
    classes = f"kf-card {face} {attributes.get('class', '')}".strip()
    return tag(element, {**attributes, "class": classes}, printed)
