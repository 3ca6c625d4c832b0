"""A move in cribbage, as it is told."""

from kortfasit.core.rules.rulings import Beat, Secret
from kortfasit.games.cribbage import options, rules, wording
from kortfasit.games.cribbage.play import apply, ends_in_go, has_heels, lay, say_go, with_go_scored
from kortfasit.games.cribbage.position import Claim, LayAway, Move, Position
from kortfasit.games.cribbage.position.combinations import in_play
from kortfasit.games.cribbage.scoring import combinations_in, pointed_out, recount, summed_up
from kortfasit.mechanics.tricks.play import PlayCard

_RULES = {
    "fifteen": rules.PEG_FIFTEEN,
    "thirty-one": rules.THIRTY_ONE,
    "pair": rules.PEG_PAIR,
    "run": rules.PEG_RUN,
}


def _laying_away(position: Position, move: LayAway, after: Position) -> list[Beat[Position]]:
    seat = position.seat
    secret = Secret((seat,), move.cards, wording.lays_away_unseen(seat, len(move.cards)))
    beats = [Beat(after, wording.lays_away(seat, move.cards), rules.CRIB, secret=secret)]
    if not after.is_laying_away and (starter := after.starter.cards):
        text = wording.cut(starter[0], seat if has_heels(after) else None)
        beats.append(Beat(after, text, rules.STARTER, starter))
    return beats


def _claiming(position: Position, move: Claim, after: Position) -> list[Beat[Position]]:
    show = position.shows[len(position.claims)]
    found = combinations_in(position, show)
    said = wording.claims(show, move.points)
    if found is None:
        return [Beat(after, said, rules.MUGGINS)]
    worth = sum(each.points for each in found)
    taker = position.setup.left_of(show.seat) if position.rule_set[options.MUGGINS] else None
    text = f"{said} {wording.claim_is(move.points, worth, taker)}"
    # The hand stays in sight until the reader goes on.
    closing = summed_up(after if after.turn is None else after._replace(turn=show.seat), show)
    if move.points < worth:
        loss = wording.counted_only(show, move.points, taker)
        closing = closing._replace(text=f"{closing.text} {loss}")
    return [Beat(position, text, rules.MUGGINS), *pointed_out(position, show), closing]


def _pegging(position: Position, move: Move) -> Beat[Position]:
    seat = position.seat
    if isinstance(move, PlayCard):
        made = lay(position, move.card)
        found = in_play(made.row)
        said = [wording.plays(seat, move.card, made.sum), *map(wording.in_play, found)]
        rule = _RULES[found[-1].kind] if found else rules.PLAY
        marked = found[-1].cards if found else (move.card,)
    else:
        made = say_go(position)
        said = [wording.says_go(seat)]
        rule = rules.GO
        marked = ()
    if ends_in_go(made):
        said.append(wording.last_card(made.row_by[-1]))
        rule = rules.GO if rule == rules.PLAY else rule
    scored = with_go_scored(made)
    side = position.setup.side_of(seat)
    return Beat(
        scored, " ".join(said), rule, marked, worth=scored.pegged[side] - position.pegged[side]
    )


def tell(position: Position, move: Move) -> list[Beat[Position]]:
    after = apply(position, move)
    if isinstance(move, LayAway):
        return _laying_away(position, move, after)
    if isinstance(move, Claim):
        return _claiming(position, move, after)
    return [_pegging(position, move), *(recount(after) if after.turn is None else ())]
