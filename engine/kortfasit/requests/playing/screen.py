"""A round's screen while cards are being played."""

from collections.abc import Sequence
from typing import Any

from kortfasit.core.cards import Cards
from kortfasit.core.cards.scene import Pick, Scene, Verb
from kortfasit.core.match.tally import Points
from kortfasit.core.text import wording as common
from kortfasit.requests.playing import standing, wording
from kortfasit.requests.playing.round import READER, Round
from kortfasit.requests.playing.taps import Taps
from kortfasit.requests.protocol import Screen
from kortfasit.requests.wording import WHICH_ONE, what_will_you
from kortfasit.view import match
from kortfasit.view.felt import Picture
from kortfasit.view.frames import rules_address
from kortfasit.view.markup import button, tag


def frame(round_: Round, score: Points | None = None) -> Screen:
    """What every screen has. A round that is only tried anew is not saved."""
    score = score or standing.score_at(round_, round_.position)
    screen: Screen = {
        "state": round_.state,
        "title": round_.game.info.name,
        "subtitle": standing.subtitle(round_),
        "score": match.draw_score(standing.named(round_, score)),
        "status": "",
        "verbs": "",
        "sheet": "",
        "pause": 0,
    }
    if round_.state["review"] is None:
        screen["progress"] = standing.progress(round_)
    return screen


def cards(round_: Round, picture: Picture, unplayable: Cards = ()) -> Screen:
    table, hand = match.draw_cards(picture, round_.stage.voice, unplayable)
    return {"table": table, "hand": hand}


def prompt(round_: Round, taps: Taps) -> str:
    asked = round_.game.table.prompt(round_.view)
    legal = [verb for verb in taps.verbs() if any(map(taps.is_legal, verb.moves))]
    if not asked and len(legal) == 1 and legal[0].aim:
        return wording.you_must(legal[0].aim)
    return asked or what_will_you(verb.aim for verb in legal)


def readers_turn(round_: Round, scene: Scene, told: str, marked: Cards) -> Screen:
    taps = Taps(round_)
    status = match.draw_status(
        round_.stage.voice, told=told, now=common.to_move(READER), why=prompt(round_, taps)
    )
    return {
        **frame(round_),
        **cards(round_, Picture(scene, marked), taps.unplayable()),
        "status": status,
        "verbs": verb_buttons(taps, ()),
        "tools": tools(round_, scene),
    }


def remark(round_: Round, picture: Picture, status: str, verbs: str) -> Screen:
    """A hint or a refusal, in the reader's turn."""
    return {
        **frame(round_),
        **cards(round_, picture, Taps(round_).unplayable()),
        "status": status,
        "verbs": verbs,
        "tools": tools(round_, picture.scene),
    }


def verb_buttons(taps: Taps, picks: tuple[Pick, ...], advised: object = None) -> str:
    """One stands out if it is `advised`, a legal use of the picks, or all there is to do.

    One that would be refused is dimmed. With no picks, it is there only beside a legal one.
    """
    using = taps.verbs_using(picks) if picks else []
    verbs = using or taps.verbs()
    legal = [verb for verb in verbs if any(map(taps.is_legal, verb.moves))]
    is_called_for = taps.is_forced or (bool(using) and not taps.may_go_on(picks))
    drawn = []
    for verb in verbs if using or legal else ():
        is_ready = verb.moves == (advised,) if advised else verb in legal and is_called_for
        attributes = {"value": verb.key, "data-ready": is_ready, "data-idle": verb not in legal}
        drawn.append(button("verb", taps.label_of(verb), attributes))
    return "".join(drawn)


def choices(round_: Round, taps: Taps, verb: Verb[Any]) -> Screen:
    labels = [round_.game.table.move_label(move) for move in verb.moves]
    if verb.question:
        labels = _differences(labels)
    buttons = (
        button("move", common.capital(label), {"value": move, "data-idle": not taps.is_legal(move)})
        for label, move in zip(labels, verb.moves, strict=True)
    )
    return {
        "status": match.draw_status(round_.stage.voice, now=verb.question or WHICH_ONE),
        "verbs": "".join(buttons) + button("show", wording.CANCEL, {"class": "kp-quiet"}),
        "asks": True,
    }


def _differences(labels: Sequence[str]) -> list[str]:
    """Without the first words, where all have the same: the question has said them."""
    words = [label.split() for label in labels]
    while all(len(each) > 1 and each[0] == words[0][0] for each in words):
        words = [each[1:] for each in words]
    return [" ".join(each) for each in words]


def undo_point(round_: Round) -> int | None:
    """The index of the reader's latest move, if it may be taken back."""
    review = round_.state["review"]
    first = review["found"][review["shown"]]["index"] if review and review["is_trying"] else 0
    return max((index for index in round_.own_moves() if index >= first), default=None)


def tools(round_: Round, scene: Scene) -> str:
    def tool(action: str, label: str, *, is_on: bool) -> str:
        return button(action, label, {"aria-disabled": "false" if is_on else "true"})

    has_tricks = any(zone.spot for zone in scene)
    rules = rules_address(round_.game, round_.setup.rule_set, round_.stage.root)
    last = tag("a", {"href": rules}, wording.RULES)
    if round_.is_practice:
        last = button("review", wording.BACK)
    return "".join(
        (
            tool("undo", wording.UNDO, is_on=undo_point(round_) is not None),
            tool("hint", wording.HINT, is_on=round_.position.turn == READER),
            tool("look-back", wording.look_back(has_tricks=has_tricks), is_on=True),
            last,
        )
    )
