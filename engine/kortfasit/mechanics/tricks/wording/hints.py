"""What a hint says of a card for a trick. A card is *ute* if another player may have it."""

from kortfasit.core.cards import Card, Cards
from kortfasit.core.text.voice import who
from kortfasit.core.text.wording import SUIT_NAMES, listed

_MOST_NAMED = 3

PLAYS_LAST = "Du legger sist, så stikket er ditt."


def _are_out(card: Card, higher: Cards) -> str:
    if len(higher) > _MOST_NAMED:
        return f"{len(higher)} høyere {SUIT_NAMES[card.suit]} er ennå ikke spilt"
    return f"{listed(higher)} er ennå ikke spilt"


def nobody_else_has(card: Card) -> str:
    suit = SUIT_NAMES[card.suit]
    return f"Ingen andre har {suit} igjen, så ingen kan følge farge."


def master(card: Card, out: int, *, is_trump: bool) -> str:
    if is_trump:
        return f"Ingen har høyere trumf enn {card}, og de andre kan ha {out} trumf igjen."
    suit = SUIT_NAMES[card.suit]
    return f"Ingen har høyere {suit} enn {card}, og de andre kan ha {out} {suit} igjen."


def draws_trumps(held: int, out: int) -> str:
    return f"Det trekker ut trumf. Du har {held}, og de andre kan ha {out} til sammen."


def makes_void(card: Card, trumps: int) -> str:
    suit = SUIT_NAMES[card.suit]
    return f"Det er din siste {suit}. Du har {trumps} trumf, så neste gang kan du trumfe {suit}."


def forces_out(card: Card, held: int, higher: Cards) -> str:
    holding = f"Du har {held} {SUIT_NAMES[card.suit]}, og {_are_out(card, higher)}."
    return f"{holding} Nå må de andre bruke et høyere kort for å få stikket."


def beats(card: Card, top: Card) -> str:
    return f"{card} slår {top}."


def trumps(card: Card, top: Card, led: int) -> str:
    return f"Du har ikke {SUIT_NAMES[led]}, og {card} er trumf og slår {top}."


def may_be_overtrumped(led: int, out: int) -> str:
    if not out:
        return "Ingen andre kan følge farge heller."
    return f"De andre kan ha {out} {SUIT_NAMES[led]} igjen, og må følge farge hvis de kan."


def still_out(card: Card, higher: Cards) -> str:
    if not higher:
        return f"Ingen har høyere {SUIT_NAMES[card.suit]}."
    return f"{_are_out(card, higher)}, så stikket er ikke sikkert."


def partner_leads(seat: int, top: Card, kept: Card | None) -> str:
    said = f"{who(seat)} er makkeren din og ligger høyest med {top}"
    return f"{said}, så du kan holde igjen {kept}." if kept else f"{said}."


def lets_go(top: Card, kept: Card, after: int) -> str:
    said = f"Du kunne slått {top} med {kept}, men"
    if not after:
        return f"{said} det kortet kan gjøre mer nytte senere."
    return f"{said} {'én' if after == 1 else after} til skal legge. Hold det igjen."


def cannot_beat(top: Card, kept: Card | None) -> str:
    said = f"Du kan ikke slå {top}"
    return f"{said}, så hold igjen {kept}." if kept else f"{said} uansett hva du legger."


def leads_low(card: Card, higher: int, out: int) -> str:
    if not higher:
        return f"Du får nok stikket, men da er du kvitt {card}."
    held = f"De andre har {out} {SUIT_NAMES[card.suit]}"
    return f"{held}, og {higher} er høyere enn {card}. Da kan du slippe stikket."


def throws_away(card: Card, led: int) -> str:
    return f"Du har ikke {SUIT_NAMES[led]}, så du blir kvitt {card} uten å få stikket."


def ducks(card: Card, top: Card) -> str:
    return f"{card} går under {top}, så du slipper stikket."


def goes_over(card: Card, top: Card, higher: int) -> str:
    if not higher:
        return f"{card} slår {top}, så du får stikket. Men da er du kvitt det kortet."
    return f"{card} slår {top}, men {higher} høyere {SUIT_NAMES[card.suit]} er ennå ikke spilt."
