"""Every request from a page and every answer to one, as JSON.

After a change here, `scripts/protocol_types.py` writes the scripts' types anew.
A `rules` field is a rule set as text, and a `name` beside it is what the reader calls it.
"""

from typing import Literal, NotRequired, TypedDict

from kortfasit.core.match.player import Level


class Impossible(TypedDict):
    """The answer to any request whose input cannot be used.

    `status` is the `message` as a caption, and `advised` is the message for a reader who types.
    """

    impossible: Literal[True]
    status: str
    message: str
    advised: str
    line: int | None


class WakeRequest(TypedDict):
    action: Literal["wake"]


class WakeAnswer(TypedDict):
    pass


class TryState(TypedDict):
    """The first `kept` moves of `case`, then the reader's `moves`, the last told up to `beat`.

    An exercise has a `goal`.
    """

    case: str
    rules: str | None
    kept: int
    moves: NotRequired[list[str]]
    name: NotRequired[str]
    beat: NotRequired[int]
    numbered: NotRequired[bool]
    goal: NotRequired[str]


TableAction = Literal["show", "pick", "verb", "move", "onward", "undo", "list", "again"]


class TableRequest(TypedDict):
    """`value` is the pressed button's, and `picks` are the `data-pick` of the tapped cards."""

    action: TableAction
    state: TryState
    value: NotRequired[str]
    picks: NotRequired[list[str]]


class TableAnswer(TypedDict, total=False):
    """Only the parts that change, and the state to send with the next action."""

    state: TryState
    felt: str
    status: str
    verbs: str
    more: str
    case: str
    link: str
    undo: bool
    solved: bool


class StepsRequest(TypedDict):
    action: Literal["steps"]
    cases: list[str]
    rules: str | None
    name: NotRequired[str]


class StepsAnswer(TypedDict):
    steps: list[str]
    links: list[str]


class CaseSource(TypedDict, total=False):
    """A case as text or in a link, and any rule set to take in place of its own."""

    case: str
    link: str
    rules: str
    name: str


class JudgeRequest(CaseSource):
    action: Literal["judge"]


class JudgeAnswer(TypedDict):
    """An `unplayed` case waits for the reader to make a move."""

    unplayed: bool
    answer: str
    reasons: str
    link: str


class OpenRequest(CaseSource):
    action: Literal["open"]


class OpenAnswer(JudgeAnswer):
    """`step` shows the move in dispute."""

    table: str
    step: int
    case: str


class ExampleRequest(TypedDict):
    action: Literal["example"]
    case: str


class ExampleAnswer(TypedDict):
    """A fenced block for a page, with the verdict as its expected answer."""

    example: str


class ShareRequest(CaseSource):
    action: Literal["share"]
    discreet: bool


class Message(TypedDict):
    """With `warn`, unplayed cards would show, and `hidden` shows as few of them as it can."""

    link: str
    text: str
    warn: NotRequired[bool]
    note: NotRequired[str]
    hidden: NotRequired["Message"]


class WitnessRequest(TypedDict):
    action: Literal["witness"]
    game: str
    option: str
    values: list[str]
    names: list[str]


class WitnessAnswer(TypedDict):
    witness: str


class OpinionRequest(TypedDict):
    action: Literal["opinion"]
    case: str
    rules: str
    name: str


class OpinionAnswer(TypedDict):
    opinion: str


class SavedRound(TypedDict):
    """`helped` counts the match's hints and undone moves."""

    round: int
    case: str
    moves: list[str]
    helped: int


class Progress(SavedRound):
    """What the page saves. `standing` is the score in words, for a list that has no engine."""

    finished: bool
    standing: str


class SitDownRequest(TypedDict):
    """The deal as the page's address has it, and the round that was saved under that address.

    The deal of a `day`, such as 2026-12-31, needs no seed.
    """

    action: Literal["sit-down"]
    game: str
    rules: str
    name: NotRequired[str]
    players: str
    level: str
    seed: str
    day: NotRequired[str]
    saved: NotRequired[SavedRound | None]


class Finding(TypedDict):
    """The move with this `index` in the round was a mistake."""

    index: int
    better: str
    worth: str
    weight: int


class Review(TypedDict):
    """`moves` are the round as it was played, also while the reader `is_trying` a finding anew."""

    moves: list[str]
    weighed: int
    found: list[Finding]
    shown: int
    is_trying: bool


class MatchState(SavedRound):
    """`step` is how far the last move has been told."""

    rules: str
    name: str
    level: Level
    seed: int
    day: str
    step: int
    review: Review | None


Doing = Literal[
    "show",
    "onward",
    "pick",
    "drop",
    "verb",
    "move",
    "undo",
    "hint",
    "look-back",
    "next-round",
    "review",
    "try-again",
    "end-review",
]


class PlayRequest(TypedDict):
    """`value` is the pressed button's, and `picks` are the `data-pick` of the tapped cards."""

    action: Literal["play"]
    do: Doing
    state: MatchState
    value: NotRequired[str]
    picks: NotRequired[list[str]]


class Motion(TypedDict):
    """By a card's key, the zone that it comes from or goes to; and the zones that drew unseen."""

    arrive: dict[str, str]
    leave: dict[str, str]
    drawn: list[str]


class Screen(TypedDict, total=False):
    """The parts of a match's screen that change. A `sheet` covers the cards.

    After `pause` milliseconds the page asks to go on. With `asks`, the verbs are answers to a
    question. `advised` is a hint's move, and `message` a result to send. `useless` are the picks on
    the table that do not go with the picked card.
    """

    state: MatchState
    progress: Progress
    title: str
    subtitle: str
    score: str
    table: str
    hand: str
    status: str
    verbs: str
    sheet: str
    tools: str
    motion: Motion
    pause: int
    asks: bool
    useless: list[str]
    advised: str
    message: str


class FirstPad(TypedDict):
    """A score pad as version 1 of the link and the store has it. Each round is a case."""

    game: str
    rules: str
    players: int
    names: list[str]
    rounds: list[str]


class PadToCount(TypedDict):
    """`name` is that of the rules, and `dealer` the first. A round is a case, or its points."""

    game: str
    rules: str
    name: str
    names: list[str]
    dealer: int
    rounds: list[str | list[int]]


class CountRequest(TypedDict):
    """`case` as the round after those of the pad."""

    action: Literal["count"]
    pad: PadToCount
    case: str


class CountAnswer(TypedDict):
    """Only `count`, which then says why, if the round gives no points."""

    count: str
    points: NotRequired[list[int]]
    reasons: NotRequired[str]
    share: NotRequired[Message]


class RecountRequest(TypedDict):
    action: Literal["recount"]
    pad: PadToCount


class ClosingLine(TypedDict):
    label: str
    points: list[int]


class CountedRound(TypedDict):
    """`winner` is of a game that the round decides, and `closing` what that game ends at.

    `dealer` and `outlook` are of the next round. One that `isLast` ends an open-ended match.
    """

    points: list[int] | None
    fault: str
    winner: int | None
    dealer: int | None
    closing: list[ClosingLine]
    outlook: NotRequired[str]
    isLast: NotRequired[bool]


class RecountAnswer(TypedDict):
    rounds: list[CountedRound]


class OpenPadRequest(TypedDict):
    action: Literal["open-pad"]
    link: str


class OpenPadAnswer(TypedDict):
    sheet: FirstPad


class DraftEntry(TypedDict):
    """What is entered in one `field` of a form, by its index, for a `seat` from 1 or for none (0).

    `numbers` are as they were typed. `rest` is one of the field's ways to end a pile, a number of
    unknown cards, or other words that a case had there. `value` is a choice, a seat, or `-` for
    a pile that is said to have no cards.
    """

    field: int
    seat: int
    numbers: list[str]
    cards: list[str]
    rest: str | int
    value: str


class ExtraLine(TypedDict):
    """A line that the form has no field for, and the cards that it names."""

    text: str
    cards: list[str]


class DraftData(TypedDict):
    """A position in the picker. `form` is an index among those that the tool shows.

    On a pad that follows a schedule, `tricks` is how many the round has.
    """

    game: str
    rules: str
    name: str
    players: int
    form: int
    entries: list[DraftEntry]
    extras: list[ExtraLine]
    tricks: NotRequired[int]


class WriteDraftRequest(TypedDict):
    """The counter has other forms than the judge, and says that it is `counting`.

    `typed` lines are put last. If they name a game, they are the whole case.
    """

    action: Literal["write-draft"]
    draft: DraftData
    counting: bool
    typed: NotRequired[str]
    names: NotRequired[list[str]]


class DraftFault(TypedDict):
    """`entry` is an index among the draft's, or None if no one of them is to blame."""

    entry: int | None
    message: str


class WriteDraftAnswer(TypedDict):
    """With a `fault`, the case has only what is answered. Typed lines are not checked."""

    case: str
    fault: DraftFault | None


class ReadDraftRequest(TypedDict):
    action: Literal["read-draft"]
    case: str
    counting: bool


class ReadDraftAnswer(TypedDict):
    """The draft has entries only for the lines that the case has."""

    draft: DraftData
