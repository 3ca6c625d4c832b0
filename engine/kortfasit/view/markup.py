"""HTML from text. Everything that is drawn is escaped here."""

import re
from collections.abc import Mapping

from kortfasit.core.cards import SUIT_SYMBOLS
from kortfasit.core.text.card_text import read_card
from kortfasit.core.text.wording import card_name

CARD_IN_TEXT = re.compile(f"([{SUIT_SYMBOLS}])\ufe0f?(10|[2-9AJQK]|)(?![^\\W_])")
# The last is the joker's.
SUIT_CODES = "shrkj"

Attributes = Mapping[str, object]


def escape(text: str) -> str:
    # The standard library's would bring its table of entities along to the browser.
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def tag(name: str, attributes: Attributes, *inside: str) -> str:
    """`inside` is HTML already. An attribute that is None or False is left out."""
    written = "".join(
        f" {key}" if value is True else f' {key}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    return f"<{name}{written}>{''.join(inside)}</{name}>"


def button(action: str, label: str, attributes: Attributes | None = None) -> str:
    return tag("button", {"type": "button", "data-do": action, **(attributes or {})}, prose(label))


def _chip(found: re.Match[str]) -> str:
    symbol, rank = found.groups()
    suit = SUIT_SYMBOLS.index(symbol)
    name = {"role": "img", "aria-label": card_name(read_card(symbol + rank))} if rank else {}
    attributes = {"class": f"kf-chip kf-{SUIT_CODES[suit]}", **name}
    return tag("span", attributes, tag("i", {}, symbol), rank)


def prose(text: str) -> str:
    """Plain text with its cards and suits as chips."""
    return CARD_IN_TEXT.sub(_chip, escape(text))
