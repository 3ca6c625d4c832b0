"""OpenSpiel's hearts and oh hell, played at random, and followed move by move in the engine.

Every turn must belong to the same seat and have the same legal moves, and the count must agree.
"""

import random
import sys
from collections.abc import Iterator
from typing import Any

import pyspiel

from kortfasit.core.game import AnyGame
from kortfasit.core.text.case import Passage, read_case
from kortfasit.core.text.move_text import read_move
from kortfasit.core.text.wording import SUIT_NAMES
from kortfasit.games import bondebridge, spardame

DEALS = 500
_SUITS = dict(zip("SHDC", "♠♥♦♣", strict=True))
# The round in which spardame sends that way.
_ROUND_OF = {"Left": 1, "Right": 2, "Across": 3, "No Pass": 4}
_ALL_POINTS = 26
_SENT = 3
_FOR_A_MADE_BID = 10


class DisagreementError(Exception):
    pass


def agree(what: str, theirs: object, ours: object) -> None:
    if theirs != ours:
        raise DisagreementError(f"{what}: the peer has {theirs}, the engine {ours}")


def _card(name: str) -> str:
    """Hearts writes `TS`, and oh hell `ST`."""
    suit_first = name if name[0] in _SUITS else name[::-1]
    return _SUITS[suit_first[0]] + suit_first[1].replace("T", "10")


def _move(name: str) -> str:
    return f"melder {name}" if name.isdigit() else f"spiller {_card(name)}"


def _act(state: Any, rng: random.Random) -> str:
    action = rng.choice(state.legal_actions())
    name: str = state.action_to_string(action)
    state.apply_action(action)
    return name


def read_hands(game: AnyGame, lines: list[str], hands: list[list[str]]) -> Any:
    held = (f"hånd {seat + 1}: {' '.join(hand)}" for seat, hand in enumerate(hands))
    return read_case(Passage([f"spill: {game.id}", *lines, *held]), lambda _: game).position


def make(game: AnyGame, position: Any, text: str) -> Any:
    move = read_move(text, game.notation.moves)
    agree(f"The ruling on «{text}»", (), game.judge(position, move))
    return game.play.apply(position, move)


def _follow(game: AnyGame, position: Any, state: Any, rng: random.Random) -> tuple[Any, int]:
    """The last position, and the number of turns compared."""
    turns = 0
    while not state.is_terminal():
        agree("The turn", state.current_player(), position.turn)
        theirs = {_move(state.action_to_string(action)) for action in state.legal_actions()}
        agree("The legal moves", theirs, set(map(str, game.play.legal_moves(position))))
        position = make(game, position, _move(_act(state, rng)))
        turns += 1
    return position, turns


def chance_events(state: Any, rng: random.Random) -> Iterator[str]:
    while state.is_chance_node():
        yield _act(state, rng)


def _hearts(rng: random.Random) -> int:
    game = spardame.GAME
    # In our rules only a heart breaks hearts.
    state = pyspiel.load_game("hearts", {"qs_breaks_hearts": False}).new_initial_state()
    way, *dealt = chance_events(state, rng)
    hands = [list(map(_card, dealt[seat::4])) for seat in range(4)]
    lines = ["regler: hjerter", f"runde: {_ROUND_OF[way]}"]
    if way == "No Pass":
        lead = f"tur: {state.current_player() + 1}"
        position = read_hands(game, [*lines, "første stikk: ja", lead], hands)
    else:
        position = read_hands(game, [*lines, "sender: ja"], hands)
        for _ in hands:
            sent = " ".join(_card(_act(state, rng)) for _ in range(_SENT))
            position = make(game, position, f"sender {sent}")
    position, turns = _follow(game, position, state, rng)
    points = tuple(_ALL_POINTS - round(each) for each in state.returns())
    agree("The points", points, game.result(position).points)
    return turns


def _oh_hell(rng: random.Random) -> int:
    game = bondebridge.GAME
    players = rng.randint(3, 6)
    state = pyspiel.load_game("oh_hell", {"players": players}).new_initial_state()
    size, dealer, *dealt, turned = chance_events(state, rng)
    lines = [
        "regler: melding=etter-tur",
        f"spillere: {players}",
        f"giver: {int(dealer) + 1}",
        f"tur: {state.current_player() + 1}",
        f"kort: {size}",
        f"trumf: {SUIT_NAMES['SHDC'.index(turned[0])]}",
        "melder: ja",
    ]
    hands = [list(map(_card, dealt[seat::players])) for seat in range(players)]
    position, turns = _follow(game, read_hands(game, lines, hands), state, rng)
    # OpenSpiel also gives a point for each trick of a bid that is missed.
    pairs = zip(position.won, position.contract.bids, strict=True)
    ours = [won + _FOR_A_MADE_BID * (won == bid) for won, bid in pairs]
    agree("The tricks and the bids made", state.returns(), ours)
    return turns


def main() -> None:
    for name, replay in (("hearts", _hearts), ("oh_hell", _oh_hell)):
        turns = 0
        for seed in range(DEALS):
            try:
                turns += replay(random.Random(seed))
            except DisagreementError as error:
                sys.exit(f"{name}, seed {seed}. {error}")
        print(f"{name}: {DEALS} deals and {turns:,} turns, with no disagreement")
