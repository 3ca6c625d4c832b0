"""What a hint says of a card for a trick."""

from kortfasit.core.cards import Card, Cards
from kortfasit.core.text.voice import who
from kortfasit.core.text.wording import SUIT_NAMES, listed

_MOST_NAMED = 3

PLAYS_LAST = "Du legger sist, så stikket er ditt."


def _may_have(card: Card, higher: Cards) -> str:
    if len(higher) > _MOST_NAMED:
        return f"andre kan ha {len(higher)} høyere {SUIT_NAMES[card.suit]}"
    return f"andre kan ha {listed(higher)}"


def nobody_else_has(card: Card, *, may_be_trumped: bool) -> str:
    outcome = "du får stikket hvis ingen trumfer" if may_be_trumped else "stikket er ditt"
    return f"Ingen andre har {SUIT_NAMES[card.suit]} igjen, så {outcome}."


def master(card: Card, out: int, *, is_trump: bool) -> str:
    suit = "trumf" if is_trump else SUIT_NAMES[card.suit]
    return f"Ingen andre har høyere {suit} enn {card}. De kan ha {out} {suit} igjen."


def draws_trumps(held: int, out: int) -> str:
    return f"Det trekker ut trumf. Du har {held}, og de andre kan ha {out} til sammen."


def makes_void(card: Card, trumps: int) -> str:
    suit = SUIT_NAMES[card.suit]
    return f"Det er din siste {suit}. Du har {trumps} trumf, så neste gang kan du trumfe {suit}."


def forces_out(card: Card, held: int, higher: Cards) -> str:
    holding = f"Du har {held} {SUIT_NAMES[card.suit]}, og de {_may_have(card, higher)}."
    return f"{holding} Går de ut, kan du ta stikk i fargen senere." if held > 1 else holding


def beats(card: Card, top: Card, *, is_partners: bool) -> str:
    return f"Du går over makkerens {top}." if is_partners else f"{card} slår {top}."


def trumps(card: Card, top: Card, led: int) -> str:
    return f"Du har ikke {SUIT_NAMES[led]}, og {card} er trumf og slår {top}."


def may_be_overtrumped(led: int, out: int, *, higher_is_out: bool) -> str:
    if not higher_is_out:
        return "Ingen andre har høyere trumf."
    if not out:
        return f"Ingen andre har {SUIT_NAMES[led]} heller, så noen kan trumfe over."
    return f"De andre kan ha {out} {SUIT_NAMES[led]} igjen, og må følge farge hvis de kan."


def still_out(card: Card, higher: Cards, *, may_be_trumped: bool) -> str:
    if higher:
        return f"De {_may_have(card, higher)}, så stikket er ikke sikkert."
    but = ", men den som ikke har fargen, kan trumfe" if may_be_trumped else ""
    return f"Ingen andre har høyere {SUIT_NAMES[card.suit]}{but}."


def partner_leads(seat: int, top: Card, kept: Card | None) -> str:
    said = f"{who(seat)} er makkeren din og ligger høyest med {top}"
    return f"{said}, så du kan holde igjen {kept}." if kept else f"{said}."


def lets_go(top: Card, kept: Card) -> str:
    return f"Du kunne slått {top} med {kept}, men det kortet kan gjøre mer nytte senere."


def cannot_beat(top: Card, kept: Card | None) -> str:
    said = f"Du kan ikke slå {top}"
    return f"{said}, så hold igjen {kept}." if kept else f"{said} uansett hva du legger."


def leads_low(card: Card, higher: int, out: int) -> str:
    if not higher:
        return f"Du får stikket, men da er du kvitt {card}."
    held = f"De andre har {out} {SUIT_NAMES[card.suit]}"
    if out == 1:
        return f"{held}, og den slår {card}. Da slipper du stikket."
    some = "alle" if higher == out else f"{higher} av dem"
    return f"{held}, og {some} slår {card}. Da kan du slippe stikket."


def throws_away(card: Card, led: int) -> str:
    return f"Du har ikke {SUIT_NAMES[led]}, så du blir kvitt {card} uten å få stikket."


def ducks(card: Card, top: Card) -> str:
    return f"{card} går under {top}, så du slipper stikket."


def goes_over(card: Card, top: Card, higher: int) -> str:
    if not higher:
        return f"{card} slår {top}, så du får stikket. Men da er du kvitt det kortet."
    return f"{card} slår {top}, men de andre har {higher} høyere {SUIT_NAMES[card.suit]}."
