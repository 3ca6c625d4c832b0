"""The Norwegian of the two piles."""

TABLE, DISCARD_PILE, DRAW, PASS = "Bordet", "Kastehaug", "Trekk", "Pass"


def stock_label(size: int | None) -> str:
    return "Trekkbunke" if size is None else f"Bunke: {size}"
