"""Norwegian whist's moves as they are told."""

from kortfasit.core.rules.rulings import Beat, Secret
from kortfasit.games.norsk_whist import rules, wording
from kortfasit.games.norsk_whist.play import apply
from kortfasit.games.norsk_whist.position import Move, Position, Show, is_grand
from kortfasit.mechanics.tricks import play as tricks
from kortfasit.mechanics.tricks.table import tell_play


def tell(position: Position, move: Move) -> list[Beat[Position]]:
    seat = position.seat
    if isinstance(move, tricks.PlayCard):
        return [tell_play(position, move.card, tricks.lay(position, move.card), rules.OF_TRICKS)]
    after = apply(position, move)
    grand = is_grand(move, position.setup.rule_set)
    begins = wording.grand_begins if grand else wording.pass_begins
    then = "" if after.contract.is_open else f" {begins(after.seat)}"
    if not isinstance(move, Show):
        return [Beat(after, wording.says(seat, grand=grand) + then, rules.BIDDING)]
    # The card goes back to a hand that the others do not see.
    secret = Secret((seat,), (move.card,), wording.shows(seat, None, grand=grand) + then)
    text = wording.shows(seat, move.card, grand=grand) + then
    return [Beat(after, text, rules.BIDDING, (move.card,), secret=secret)]
