"""What each thing that the reader does in a match leads to. Nothing is kept between requests."""

from typing import Any

from kortfasit.core.cards.scene import Pick, Verb, face_up, tappable
from kortfasit.core.rules.rulings import Refusal
from kortfasit.requests.context import Context
from kortfasit.requests.playing import reviewing, screen, standing, wording
from kortfasit.requests.playing.dealing import dealt, first_state
from kortfasit.requests.playing.ending import endings
from kortfasit.requests.playing.looking_back import look_back
from kortfasit.requests.playing.round import READER, TOLD, Round
from kortfasit.requests.playing.steps import Step, motion_to, steps_of
from kortfasit.requests.playing.taps import Taps, cards_in
from kortfasit.requests.protocol import MatchState, PlayRequest, Review, Screen, SitDownRequest
from kortfasit.view import match
from kortfasit.view.felt import Picture, read_pick, write_pick
from kortfasit.view.markup import button


def sit_down(request: SitDownRequest, context: Context) -> Screen:
    return show(Round(first_state(request, context), context))


def play(request: PlayRequest, context: Context) -> Screen:
    state = request["state"]
    review = state["review"]
    doing = request["do"]
    value = request.get("value", "")
    if doing in ("review", "try-again", "end-review") or (review and not review["is_trying"]):
        return _in_review(doing, value, state, context)
    round_ = Round(state, context)
    match doing:
        case "onward":
            return _onward(round_)
        case "undo":
            return _undo(round_)
        case "look-back":
            return look_back(round_)
        case "next-round":
            return _next_round(round_, context)
    if doing == "show" or round_.position.turn != READER:
        return show(round_)
    picks = tuple(map(read_pick, request.get("picks", ())))
    return _in_own_turn(_at_step(round_, TOLD), doing, value, picks)


def _at_step(round_: Round, step: int) -> Round:
    return round_.with_state({**round_.state, "step": step})


def show(round_: Round, *, is_new: bool = False) -> Screen:
    """Cards move only on a step that `is_new`."""
    steps = steps_of(round_)
    index = round_.state["step"]
    if round_.position.turn is None and not 0 <= index < len(steps):
        return _show_ending(round_, len(steps))
    index = len(steps) - 1 if index == TOLD else min(index, len(steps) - 1)
    shown = _show_step(_at_step(round_, index), steps[index], is_last=index == len(steps) - 1)
    if is_new:
        shown["motion"] = motion_to(round_, steps, index)
    return shown


def _show_ending(round_: Round, steps: int) -> Screen:
    screens = endings(round_)
    step = round_.state["step"]
    index = len(screens) - 1 if step == TOLD else min(step - steps, len(screens) - 1)
    return {**screens[index], "state": {**round_.state, "step": steps + index}}


def _show_step(round_: Round, step: Step, *, is_last: bool) -> Screen:
    told = f"{_praise(round_)} {step.text}".strip()
    if is_last and round_.position.turn == READER:
        return screen.readers_turn(round_, step.scene, told, step.marked)
    shown: Screen = {
        **screen.frame(round_, standing.score_at(round_, step.position)),
        **screen.cards(round_, Picture(step.scene, step.marked)),
        "status": match.draw_status(round_.stage.voice, now=told),
        "tools": screen.tools(round_, step.scene),
        "pause": step.pause,
    }
    others = tuple(zone._replace(front=None) for zone in step.scene if zone.place == "far")
    is_showdown = round_.position.turn is None and len(others) == 1 and face_up(others)
    if is_last and is_showdown:
        opening = steps_of(round_)[0].text
        if opening != step.text and not step.waits:
            shown["status"] = match.draw_status(round_.stage.voice, told=opening, now=told)
        shown["pause"] = 0
        has_points = not round_.game.result(round_.position).counts_wins
        label = wording.TO_COUNT if has_points else wording.ONWARD
        shown["verbs"] = button("onward", label, {"data-ready": True})
    elif step.waits:
        shown["pause"] = 0
        shown["verbs"] = button("onward", wording.ONWARD, {"data-ready": True})
    return shown


def _praise(round_: Round) -> str:
    review = round_.state["review"]
    if review is None:
        return ""
    finding = review["found"][review["shown"]]
    return (
        wording.FOUND_IT if round_.state["moves"][finding["index"] :] == [finding["better"]] else ""
    )


def _onward(round_: Round) -> Screen:
    step = round_.state["step"]
    turn = round_.position.turn
    if turn is None or 0 <= step < len(steps_of(round_)) - 1:
        return show(_at_step(round_, step if step == TOLD else step + 1), is_new=turn is not None)
    if turn == READER:
        return show(round_)
    return show(round_.after(round_.choice(round_.state["level"])), is_new=True)


def _with_help(round_: Round) -> Round:
    """What is only tried anew does not count against the result."""
    if round_.is_practice:
        return round_
    return round_.with_state({**round_.state, "helped": round_.state["helped"] + 1})


def _undo(round_: Round) -> Screen:
    index = screen.undo_point(round_)
    if index is None:
        return show(round_)
    before = _with_help(round_).before(index)
    return screen.readers_turn(before, before.stage.scene(before.position), wording.UNDONE, ())


def _next_round(round_: Round, context: Context) -> Screen:
    setup = round_.game.result(round_.position).next_setup
    if setup is None or standing.is_finished(round_) or round_.is_practice:
        return show(round_)
    state = dealt(round_.game, setup, round_.state, round_.state["round"] + 1)
    return show(Round(state, context), is_new=True)


def _in_own_turn(round_: Round, doing: str, value: str, picks: tuple[Pick, ...]) -> Screen:
    taps = Taps(round_)
    if doing == "hint":
        return _hint(round_, taps)
    if doing == "move":
        return _make(round_, round_.read_move(value))
    there = list(tappable(round_.stage.scene(round_.position)))
    if picks and not (taps.takes_cards and all(pick in there for pick in picks)):
        return _too_soon(round_, taps)
    verb = _verb_meant(taps, doing, value, picks)
    if verb is None:
        useless = [write_pick(pick) for pick in taps.useless_on_table(picks)]
        return {"verbs": screen.verb_buttons(taps, picks), "useless": useless}
    if len(verb.moves) > 1:
        return screen.choices(round_, taps, verb)
    return _make(round_, verb.moves[0])


def _verb_meant(taps: Taps, doing: str, value: str, picks: tuple[Pick, ...]) -> Verb[Any] | None:
    """The `value` of a pick is the card that was just picked, and none if one was put back."""
    if doing == "verb":
        return next((verb for verb in taps.verbs(picks) if verb.key == value), None)
    if doing == "drop":
        # It may have been aimed at a card and missed, or be the first of a pair.
        return None if taps.may_go_on(picks) or taps.is_too_few(picks) else taps.dropped(picks)
    return taps.whole_move(picks[0]) if value and len(picks) == 1 else None


def _too_soon(round_: Round, taps: Taps) -> Screen:
    voice = round_.stage.voice
    status = match.draw_status(voice, now=wording.NOT_YET, why=screen.prompt(round_, taps))
    picture = Picture(round_.stage.scene(round_.position))
    return screen.remark(round_, picture, status, screen.verb_buttons(taps, ()))


def _make(round_: Round, move: object) -> Screen:
    ruling = round_.game.judge(round_.position, move)
    if not isinstance(ruling, Refusal):
        return show(round_.after(round_.game.computer().commit(round_.view, move)), is_new=True)
    stage = round_.stage
    link = stage.rule_link(ruling.rule, round_.setup.rule_set)
    status = match.draw_status(
        stage.voice, now=wording.REFUSED, why=ruling.text, link=link, tone="refused"
    )
    picture = Picture(stage.scene(round_.position), ruling.cards, at_fault=True)
    return screen.remark(round_, picture, status, screen.verb_buttons(Taps(round_), ()))


def _hint(round_: Round, taps: Taps) -> Screen:
    move = round_.choice("sterk")
    player = round_.game.computer()
    view = round_.view
    why = wording.FORCED if taps.is_forced else player.reason(view, move)
    status = match.draw_status(
        round_.stage.voice, now=player.advice(view, move), why=why, tone="hint"
    )
    verbs = screen.verb_buttons(taps, (), advised=move)
    is_on_a_button = any(verb.moves == (move,) for verb in taps.verbs())
    if not is_on_a_button:
        verbs = button("move", wording.DO_IT, {"value": move, "data-ready": True}) + verbs
    picture = Picture(round_.stage.scene(round_.position), cards_in(move))
    return {**screen.remark(_with_help(round_), picture, status, verbs), "advised": str(move)}


def _in_review(doing: str, value: str, state: MatchState, context: Context) -> Screen:
    kept = state["review"]
    moves = kept["moves"] if kept else state["moves"]
    round_ = Round({**state, "moves": moves, "step": TOLD, "review": None}, context)
    if doing == "end-review" or round_.position.turn is not None:
        return show(round_)
    review: Review = {**(kept or reviewing.new_review(round_)), "is_trying": False}
    if doing == "try-again" and review["found"]:
        return _try_again(round_, review)
    if doing == "onward":
        review = reviewing.weigh_next(round_, review)
    elif doing == "review" and value:
        review["shown"] = int(value)
    return reviewing.show_review(round_, review)


def _try_again(round_: Round, review: Review) -> Screen:
    trying = round_.with_state({**round_.state, "review": {**review, "is_trying": True}})
    then = trying.before(review["found"][review["shown"]]["index"])
    return screen.readers_turn(then, then.stage.scene(then.position), wording.DOES_NOT_COUNT, ())
