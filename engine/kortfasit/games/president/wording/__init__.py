"""President's own Norwegian."""

from kortfasit.core.cards import ACE
from kortfasit.core.text.wording import RANK_WORDS, a_card_of_rank

_COUNTS = {2: "to", 3: "tre", 4: "fire"}


def one(rank: int) -> str:
    return RANK_WORDS[rank].split()[1]


def several(rank: int) -> str:
    name = one(rank)
    if rank == ACE:
        return name
    if name.endswith("er"):
        return f"{name}e"
    return f"{name.removesuffix('e')}er"


def set_of(count: int, rank: int) -> str:
    """As «en nier» or «to niere»."""
    return a_card_of_rank(rank) if count == 1 else f"{_COUNTS[count]} {several(rank)}"


def best_cards(count: int) -> str:
    return "det beste kortet" if count == 1 else f"de {_COUNTS[count]} beste kortene"
