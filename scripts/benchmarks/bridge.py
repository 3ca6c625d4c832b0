"""Bridge beside two peers: every contract and result in endplay, and deals of OpenSpiel's."""

import random
import sys
from itertools import product
from typing import Any

import pyspiel
from endplay.types import Contract, Denom, Penalty, Player, Vul

from benchmarks.tricks import DEALS, DisagreementError, agree, chance_events, make, read_hands
from kortfasit.games.bridge import GAME
from kortfasit.games.bridge.position import BIDS, Bid, dummy_of

_DOUBLINGS = {"udoblet": Penalty.passed, "doblet": Penalty.doubled, "redoblet": Penalty.redoubled}
_DENOMS = (Denom.clubs, Denom.diamonds, Denom.hearts, Denom.spades, Denom.nt)
# With the first seat as north.
_ZONES = {"ingen": Vul.none, "ns": Vul.ns, "øv": Vul.ew, "alle": Vul.both}
_TRICKS = 13
_WORDS = {"Pass": "passer", "Dbl": "dobler", "RDbl": "redobler"}
_PASSING = 0.6


def _contracts() -> int:
    results = list(product(BIDS, _DOUBLINGS, _ZONES, range(4), range(_TRICKS + 1)))
    for bid, doubling, zone, declarer, tricks in results:
        side = declarer % 2
        won = (tricks, _TRICKS - tricks)[:: -1 if side else 1]
        lines = [
            f"regler: sone={zone}",
            "giver: 1",
            f"kontrakt: {bid.name}",
            f"dobling: {doubling}",
            f"spillefører: {declarer + 1}",
            f"vunnet: {won[0]} {won[1]}",
        ]
        points = GAME.result(read_hands(GAME, lines, [])).points
        assert points is not None
        theirs = Contract(
            level=bid.level,
            denom=_DENOMS[bid.strain],
            declarer=Player(declarer),
            penalty=_DOUBLINGS[doubling],
            result=tricks - bid.tricks,
        )
        agree(str(lines), theirs.score(_ZONES[zone]), points[side] - points[1 - side])
    return len(results)


def _card(name: str) -> str:
    return name.replace("T", "10")


def _move(name: str) -> str:
    if name[0].isdigit():
        return str(Bid(int(name[0]), "♣♦♥♠N".index(name[1])))
    return _WORDS.get(name) or f"spiller {_card(name)}"


def _choose(actions: dict[str, int], rng: random.Random) -> str:
    """Mostly passes and low bids, or every auction would end at seven."""
    moves = list(actions)
    if _WORDS["Pass"] not in moves:
        return rng.choice(moves)
    return _WORDS["Pass"] if rng.random() < _PASSING else rng.choice(moves[:8])


def _deal(rng: random.Random) -> int:
    zone = rng.choice(list(_ZONES))
    settings = {
        "use_double_dummy_result": False,
        "dealer_vul": zone in ("ns", "alle"),
        "non_dealer_vul": zone in ("øv", "alle"),
    }
    state = pyspiel.load_game("bridge", settings).new_initial_state()
    dealt = list(map(_card, chance_events(state, rng)))
    lines = [f"regler: sone={zone}", "giver: 1"]
    position: Any = read_hands(GAME, lines, [dealt[seat::4] for seat in range(4)])
    turns = 0
    while not state.is_terminal():
        # OpenSpiel gives dummy's turns to declarer.
        is_dummy = position.turn == dummy_of(position)
        seat = position.contract.declarer if is_dummy else position.turn
        agree("The turn", state.current_player(), seat)
        actions = {_move(state.action_to_string(each)): each for each in state.legal_actions()}
        agree("The legal moves", set(actions), set(map(str, GAME.play.legal_moves(position))))
        move = _choose(actions, rng)
        state.apply_action(actions[move])
        position = make(GAME, position, move)
        turns += 1
    points = GAME.result(position).points
    assert points is not None
    agree("The score", state.returns()[0], points[0] - points[1])
    return turns


def main() -> None:
    try:
        print(f"endplay: {_contracts():,} contracts and results, with no disagreement")
        turns = sum(_deal(random.Random(seed)) for seed in range(DEALS))
    except DisagreementError as error:
        sys.exit(str(error))
    print(f"OpenSpiel: {DEALS} deals and {turns:,} turns, with no disagreement")
