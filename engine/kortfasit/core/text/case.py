"""A case: a game, a rule set, a position and some moves, read from and written as plain text."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from kortfasit.core.cards.shuffle import SEEDS
from kortfasit.core.game import AnyGame
from kortfasit.core.match.carried import ROUNDS_WON, carried, carrying
from kortfasit.core.match.endings import wins_needed
from kortfasit.core.match.seats import Position, Setup
from kortfasit.core.rules.options import Option, RuleSet
from kortfasit.core.text import fields, wording
from kortfasit.core.text.entries import CaseLine, Entries, Entry, check_length
from kortfasit.core.text.errors import CaseError, at_line
from kortfasit.core.text.fields import HAND, SCORE, TURN, Field
from kortfasit.core.text.move_text import read_move
from kortfasit.core.text.typed import fold, nearest, read_name, split_lines, tidy

MOST_KIBIBYTES = 64
MOST_MOVES = 5000

GAME = Field("spill", str, "")
RULES = Field("regler", str, "")
RULES_NAME = Field("regelnavn", read_name, "")
TOPIC = Field("gjelder", str, "")
PLAYERS = fields.number("spillere", range(100))
DEALER = fields.seat("giver")
EARLIER = fields.counts("tidligere parti", range(10000), "side")._replace(repeats=True)
DEAL = fields.number("giv", SEEDS)
MOVE = Field("trekk", str, "", seated=True, repeats=True)
_HEAD: tuple[Field[Any], ...] = (
    GAME,
    RULES,
    RULES_NAME,
    TOPIC,
    PLAYERS,
    DEALER,
    SCORE,
    EARLIER,
    DEAL,
    ROUNDS_WON,
)
_DIVIDER = re.compile(r"-{3,}")

FindGame = Callable[[str], AnyGame]


class Case(NamedTuple):
    """A case that was made to answer one question has the options it turns on as its `topic`."""

    game: AnyGame
    position: Position
    moves: tuple[Entry[Any], ...] = ()
    topic: tuple[Option[Any], ...] | None = None


class Passage(NamedTuple):
    """The lines of one case, and the number that the first has in its file."""

    lines: list[str]
    first_line: int = 1


def split_cases(text: str) -> Iterator[Passage]:
    """The cases of a file. Stretches of nothing but comments and blank lines are none."""
    passage = Passage([])
    has_content = False
    for number, line in enumerate([*split_lines(text), "---"], 1):
        start = tidy(line[:200])
        if _DIVIDER.fullmatch(start):
            if has_content:
                yield passage
            passage = Passage([], number + 1)
            has_content = False
        else:
            passage.lines.append(line)
            has_content |= bool(start or line.strip()[200:]) and not start.startswith("#")


def only_case(text: str) -> Passage:
    passages = list(split_cases(text))
    if not passages:
        raise CaseError(wording.NO_CASE)
    if len(passages) > 1:
        raise CaseError(wording.SEVERAL_CASES, passages[1].first_line - 1)
    return passages[0]


def fields_of(game: AnyGame) -> tuple[Field[Any], ...]:
    """Every key that a case in the game may have."""
    own = game.notation.layout.fields
    usual = (field for field in (HAND, TURN) if field in own)
    return (*_HEAD, *usual, MOVE, *game.scoring.carries, *own)


def read_case(
    passage: Passage,
    find_game: FindGame,
    rule_set: RuleSet | str | None = None,
    setup: Setup | None = None,
    name: str = "",
) -> Case:
    """The case in `passage`, under a `rule_set`, `name` or whole `setup` in place of its own."""
    lines = _read_lines(passage)
    game = _read_game(lines, find_game)
    entries = Entries(lines, fields_of(game))
    own = _read_setup(game, _read_rules(game, entries, rule_set, name), entries)
    entries.count_against(game.info.pack_at(setup or own))
    if setup and setup.players != own.players:
        raise CaseError(wording.wrong_players(own.players, range(setup.players, setup.players + 1)))
    position = _read_position(game, entries, setup or own)
    moves = []
    for entry in entries.all(MOVE):
        with at_line(entry.line):
            moves.append(entry._replace(value=read_move(entry.value, game.notation.moves)))
    return Case(game, position, tuple(moves), _read_topic(game, entries))


def _carried_fields(game: AnyGame) -> tuple[Field[Any], ...]:
    own = game.scoring.carries
    return own if ROUNDS_WON in own else (*own, ROUNDS_WON)


def _read_rules(
    game: AnyGame, entries: Entries, wanted: RuleSet | str | None, name: str
) -> RuleSet:
    """The case's name goes with its own rules only."""
    if isinstance(wanted, RuleSet):
        return wanted
    with at_line(entries.line(RULES)):
        own = game.variants.read(entries.get(RULES))
    rule_set = own if wanted is None else game.variants.read(wanted)
    own_name = entries.get(RULES_NAME) if rule_set == own else ""
    return rule_set.named(own_name or name)


def _read_topic(game: AnyGame, entries: Entries) -> tuple[Option[Any], ...] | None:
    entry = entries.entry(TOPIC)
    if entry is None:
        return None
    with at_line(entry.line):
        keys = [key for key in entry.value.split(",") if key.strip(" -")]
        return tuple(game.variants.option(key.strip()) for key in keys)


def _setup_lines(game: AnyGame, setup: Setup) -> list[str]:
    lines = [GAME.line(game.id), RULES.line(str(setup.rule_set)), PLAYERS.line(setup.players)]
    if setup.rule_set.name:
        lines.append(RULES_NAME.line(setup.rule_set.name))
    if setup.dealer != setup.players - 1:
        lines.append(DEALER.line(setup.dealer))
    if any(setup.score):
        lines.append(SCORE.line(setup.score))
    lines += map(EARLIER.line, setup.earlier)
    for field in _carried_fields(game):
        if carried(setup, field) != field.default_at(setup):
            lines.append(field.line(carried(setup, field)))
    return lines


def write_deal(game: AnyGame, setup: Setup, seed: int) -> str:
    return "\n".join([*_setup_lines(game, setup), DEAL.line(seed)])


def write_case(case: Case) -> str:
    lines = _setup_lines(case.game, case.position.setup)
    if case.topic is not None:
        lines.append(TOPIC.line(", ".join(option.key for option in case.topic) or "-"))
    lines += case.game.notation.layout.write(case.position)
    lines += [MOVE.line(move.value, move.seat) for move in case.moves]
    return "\n".join(lines) + "\n"


def players_allowed(game: AnyGame, rule_set: RuleSet) -> range:
    """The game's own limit holds where an option narrows it; otherwise the preset's, if any."""
    allowed = game.info.seating.players(rule_set)
    preset = rule_set.preset.players
    return preset if preset and preset[0] in allowed else allowed


def _read_lines(passage: Passage) -> list[CaseLine]:
    if len("\n".join(passage.lines).strip().encode(errors="replace")) > MOST_KIBIBYTES * 1024:
        raise CaseError(wording.too_long(MOST_KIBIBYTES))
    lines: list[CaseLine] = []
    moves = 0
    for number, typed in enumerate(passage.lines, passage.first_line):
        text = tidy(typed)
        if not text or text.startswith("#"):
            continue
        key, colon, value = text.partition(":")
        if not colon:
            raise CaseError(wording.no_colon(text), number)
        moves += key.lower().rstrip(" 0123456789") == MOVE.name
        if moves > MOST_MOVES:
            raise CaseError(wording.too_many_moves(MOST_MOVES), number)
        if fold(key) == RULES_NAME.name:
            value = typed.partition(":")[2]
        lines.append(CaseLine(number, key.strip(), value.strip()))
    return lines


def _read_game(lines: list[CaseLine], find_game: FindGame) -> AnyGame:
    for line in lines:
        if fold(line.key) == GAME.name:
            with at_line(line.number):
                if not line.value:
                    raise CaseError(wording.NO_GAME)
                return find_game(line.value)
    slip = next(
        (ln for ln in lines if nearest(ln.key, (GAME.name, PLAYERS.name)) == GAME.name), None
    )
    raise CaseError(wording.NO_GAME, slip.number if slip else None)


def _read_position(game: AnyGame, entries: Entries, setup: Setup) -> Any:
    layout = game.notation.layout
    deal = entries.entry(DEAL)
    if deal is None:
        return layout.read(entries, setup)
    if entries.first_line(*layout.fields):
        raise CaseError(wording.DEAL_STANDS_ALONE, deal.line)
    return game.deal(setup, deal.value)


def _players_implied(game: AnyGame, rule_set: RuleSet, entries: Entries, highest_seat: int) -> int:
    """The fewest that seat everyone named, and suit the lines with a number for each."""
    enough = [count for count in players_allowed(game, rule_set) if count > highest_seat]
    fitting = [
        count
        for count in enough
        if entries.fit(count, game.info.seating.teams(rule_set, count) or count)
    ]
    return min(fitting or enough, default=highest_seat + 1)


def _read_players(game: AnyGame, rule_set: RuleSet, entries: Entries) -> int:
    allowed = players_allowed(game, rule_set)
    highest, highest_line = max(entries.seats_named, default=(0, None))
    given = entries.entry(PLAYERS)
    players: int = given.value if given else _players_implied(game, rule_set, entries, highest)
    if players not in allowed:
        raise CaseError(
            wording.wrong_players(players, allowed), given.line if given else highest_line
        )
    if highest >= players:
        raise CaseError(wording.no_such_seat(highest, players), highest_line)
    return players


def _read_setup(game: AnyGame, rule_set: RuleSet, entries: Entries) -> Setup:
    players = _read_players(game, rule_set, entries)
    dealer = entries.get(DEALER)
    setup = Setup(
        rule_set,
        players,
        teams=game.info.seating.teams(rule_set, players),
        dealer=players - 1 if dealer is None else dealer,
        score=(),
    )
    setup = setup._replace(score=entries.at_table(SCORE, setup))
    for field in _carried_fields(game):
        setup = carrying(setup, field, entries.at_table(field, setup))
    for entry in entries.all(EARLIER):
        check_length(EARLIER, entry, setup)
        setup = setup._replace(earlier=(*setup.earlier, entry.value))
        if max(map(setup.games_won, setup.sides)) >= wins_needed(game.scoring.match_end(setup)):
            raise CaseError(wording.SERIES_IS_OVER, entry.line)
    return setup
