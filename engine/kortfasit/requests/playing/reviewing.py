"""Going through a round: the reader's moves are weighed one to a request, and the worst shown."""

from kortfasit.core.match.review import mistake_in
from kortfasit.requests.playing import screen, wording
from kortfasit.requests.playing.round import Round
from kortfasit.requests.playing.taps import Taps, cards_in
from kortfasit.requests.protocol import Finding, Review, Screen
from kortfasit.view import match
from kortfasit.view.felt import Picture
from kortfasit.view.markup import button

MOST_FOUND = 3


def new_review(round_: Round) -> Review:
    return {
        "moves": round_.state["moves"],
        "weighed": 0,
        "found": [],
        "shown": 0,
        "is_trying": False,
    }


def weigh_next(round_: Round, review: Review) -> Review:
    own = round_.own_moves()
    if review["weighed"] >= len(own):
        return review
    index = own[review["weighed"]]
    found = [*review["found"], *_findings(round_, index)]
    worst = sorted(found, key=lambda finding: -finding["weight"])[:MOST_FOUND]
    in_order = sorted(worst, key=lambda finding: finding["index"])
    return {**review, "weighed": review["weighed"] + 1, "found": in_order}


def _findings(round_: Round, index: int) -> list[Finding]:
    before, move, _ = round_.played[index]
    if Taps(round_.before(index)).is_forced:
        return []
    mistake = mistake_in(round_.game, before, move, round_.seed_at(index))
    if mistake is None:
        return []
    better, worth, weight = mistake
    return [{"index": index, "better": str(better), "worth": worth, "weight": weight}]


def show_review(round_: Round, review: Review) -> Screen:
    round_ = round_.with_state({**round_.state, "review": review})
    voice = round_.stage.voice
    moves = len(round_.own_moves())
    if review["weighed"] < moves:
        body = match.draw_progress(wording.WEIGHING, review["weighed"], moves)
        return {
            **screen.frame(round_),
            "sheet": match.draw_sheet(wording.REVIEW_HEADING, body),
            "tools": button("end-review", wording.CANCEL),
            "pause": 1,
        }
    if review["found"]:
        return _show_finding(round_, review)
    body = match.draw_paragraph(voice, wording.nothing_found(moves))
    return {
        **screen.frame(round_),
        "sheet": match.draw_sheet(wording.REVIEW_HEADING, body),
        "tools": button("end-review", wording.DONE, {"data-ready": True}),
    }


def _show_finding(round_: Round, review: Review) -> Screen:
    shown = review["shown"]
    finding = review["found"][shown]
    then = round_.before(finding["index"])
    player = round_.game.computer()
    better = round_.read_move(finding["better"])
    scene = tuple(zone._replace(pick="none") for zone in then.stage.scene(then.position))
    status = match.draw_status(
        round_.stage.voice,
        told=wording.you_chose(player.advice(then.view, round_.played[finding["index"]].move)),
        now=wording.better(player.advice(then.view, better)),
        why=f"{player.reason(then.view, better)} {finding['worth']}",
        tone="hint",
    )
    is_last = shown + 1 == len(review["found"])
    onward = button("review", wording.NEXT, {"value": shown + 1})
    tools = (
        button("review", wording.PREVIOUS, {"value": shown - 1}) if shown else "",
        button("try-again", wording.TRY_AGAIN, {"data-ready": True}),
        button("end-review", wording.DONE) if is_last else onward,
    )
    return {
        **screen.frame(round_),
        **screen.cards(then, Picture(scene, cards_in(better))),
        "subtitle": wording.finding_of(shown + 1, len(review["found"])),
        "status": status,
        "tools": "".join(tools),
    }
