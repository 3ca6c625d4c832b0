"""The keys of a round that is over, which may be counted without its cards."""

from kortfasit.core.text import fields
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.typed import find
from kortfasit.games.canasta import options, wording
from kortfasit.games.canasta.position import Position, pack_of
from kortfasit.games.canasta.position.cards import CANASTA_SIZE, is_red_three, worth_of
from kortfasit.games.canasta.scoring import RED_THREES, canastas_of, red_threes_of

_LEAST_VALUE = 5
_MOST_CANASTAS = 11
_VALUES = range(1181)

NOBODY = "ingen"
OUT = fields.seat("gikk ut")._replace(
    read=lambda text: None if find(text, (NOBODY,)) else fields.read_seat(text),
    seats_in=lambda seat: () if seat is None else (seat,),
)
CONCEALED = fields.flag("skjult")
NATURAL = fields.counts("ekte", range(_MOST_CANASTAS + 1), "side")
MIXED = fields.counts("uekte", range(_MOST_CANASTAS + 1), "side")
RED = fields.counts("antall røde", range(RED_THREES + 1), "side")
ON_TABLE = fields.counts("verdi på bordet", _VALUES, "side")
IN_HAND = fields.counts("verdi på hånden", _VALUES, "side")
FIELDS = (CONCEALED, NATURAL, MIXED, RED, ON_TABLE, IN_HAND)


def _check_values(entries: Entries, position: Position) -> None:
    counted = position.counted
    for field, values in ((ON_TABLE, counted.on_table), (IN_HAND, counted.in_hand)):
        if any(value % _LEAST_VALUE for value in values):
            raise CaseError(wording.VALUES_END_IN_FIVE, entries.line(field))
    most = worth_of(tuple(card for card in pack_of(position.rule_set) if not is_red_three(card)))
    if sum(counted.on_table) + sum(counted.in_hand) > most:
        raise CaseError(wording.too_much_value(most), entries.first_line(ON_TABLE, IN_HAND))
    for natural, mixed, value in zip(counted.natural, counted.mixed, counted.on_table, strict=True):
        if value < (natural + mixed) * CANASTA_SIZE * _LEAST_VALUE:
            raise CaseError(
                wording.CANASTAS_COUNT_TOO, entries.first_line(ON_TABLE, NATURAL, MIXED)
            )


def check(entries: Entries, position: Position) -> None:
    setup = position.setup
    _check_values(entries, position)
    if sum(red_threes_of(position, side) for side in setup.sides) > RED_THREES:
        raise CaseError(wording.TOO_MANY_RED, entries.line(RED))
    out = position.out
    if out is None:
        if position.is_concealed:
            raise CaseError(wording.CONCEALED_NEEDS_OUT, entries.line(CONCEALED))
        return
    is_alone_with_cards = not setup.teams and position.counted.in_hand[out]
    if position.hands[out].least_size or is_alone_with_cards:
        raise CaseError(wording.out_with_cards(out), entries.first_line(IN_HAND, OUT))
    if sum(canastas_of(position, setup.side_of(out))) < position.rule_set[options.CANASTAS]:
        raise CaseError(wording.out_without_canastas(out, position.rule_set), entries.line(OUT))
