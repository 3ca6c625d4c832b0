"""Games with no deal: hands from a shuffled pack are played out at random, as cases."""

import random

import pytest

from kortfasit import api
from kortfasit.core.cards import spell
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.rules.rulings import Refusal
from kortfasit.core.text.case import Case, players_allowed, write_case
from kortfasit.games import all_games
from tests.games.positions import random_rules
from tests.games.test_random_play import check_round_trip, check_sentence, check_telling
from tests.helpers import read, text_of
from tests.requests.test_drafts import ask, draft_of, written

GAMES = [game for game in all_games() if not game.is_dealt]
every_judged_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
HANDS = 300


def take(cards, count):
    return spell(cards.pop() for _ in range(count))


def blackjack(rule_set, cards, rng):
    # Splits and blackjacks are rare in a whole shoe.
    cards = [card for card in cards if card.rank in rng.choice([range(14), (1, 8, 10, 13)])]
    dealer = take(cards, rng.choice((1, 2, 2)))
    return f"hånd: {take(cards, 2)} | dealer: {dealer} | sko: {take(cards, rng.choice((2, 14)))}"


def baccarat(rule_set, cards, rng):
    stake = rng.choice(("punto", "banco", "uavgjort"))
    hands = f"punto: {take(cards, 2)} | banco: {take(cards, 2)}"
    return f"{hands} | sko: {take(cards, rng.choice((1, 2, 2)))} | innsats: {stake}"


def poker(rule_set, cards, rng):
    form = str(next(iter(rule_set.values.values())))
    if form == "caribbean":
        return f"hånd: {take(cards, 5)} | dealer: {take(cards, 5)} | tur: 1"
    if form == "casino-holdem":
        return (
            f"hånd: {take(cards, 2)} | dealer: {take(cards, 2)} | bord: {take(cards, 5)} | tur: 1"
        )
    seats = range(1, rng.randint(2, 10) + 1)
    hands = " | ".join(f"hånd {seat}: {take(cards, 2)}" for seat in seats)
    stakes = " ".join(rng.choice(("7", "20", "35")) for _ in seats)
    return f"{hands} | bord: {take(cards, 5)} | innsats: {stakes} | tur: {rng.choice(seats)}"


def start(game, seed):
    rng = random.Random(seed)
    rule_set = random_rules(game, rng, seed, {})
    cards = list(Shuffler(seed).shuffled(game.info.pack(rule_set)))
    lines = {"blackjack": blackjack, "baccarat": baccarat, "poker": poker}[game.id]
    return read(text_of(game.id, f"regler: {rule_set} | {lines(rule_set, cards, rng)}")).position


def played_out(game, seed):
    """Each position, with the move that is made in it; the last has none."""
    rng = random.Random(seed)
    position = start(game, seed)
    while position.turn is not None:
        move = rng.choice(list(game.play.legal_moves(position)))
        yield position, move
        position = game.play.apply(position, move)
    yield position, None


@every_judged_game
def test_there_is_no_match_no_deal_and_no_pad(game):
    assert game.player is None
    with pytest.raises(api.CaseError, match="ingen utdeling og ingen partier"):
        api.new_match(game.id)
    assert "ingen utdeling" in api.judge(text_of(game.id, "giv: 1")).message
    names = [""] * players_allowed(game, game.variants.read())[0]
    pad = {"game": game.id, "rules": "", "name": "", "names": names, "dealer": 0, "rounds": []}
    assert "ingen partier" in ask("recount", pad=pad)["message"]


@every_judged_game
def test_every_hand_is_told_and_ends_and_each_position_reads_back(game):
    settled = 0
    for seed in range(HANDS):
        *steps, (end, _) = played_out(game, seed)
        for position, move in steps:
            check_round_trip(game, position)
            check_telling(game, position, move)
            for verb in game.verbs_for_any_rules(position, ()):
                for ruling in (game.judge(position, each) for each in verb.moves):
                    if isinstance(ruling, Refusal):
                        assert ruling.rule in game.play.rules
                        check_sentence(ruling.text)
        check_round_trip(game, end)
        for beat in game.result(end).beats:
            assert beat.rule in game.play.rules
            check_sentence(beat.text)
        settled += game.result(end).points is not None
    assert settled > HANDS / 2


@every_judged_game
def test_a_position_is_the_same_after_the_picker_and_opens_in_the_judge(game):
    for seed in range(40):
        for position, _ in played_out(game, seed):
            case = write_case(Case(game, position))
            assert read(written(draft_of(case))).position == position, case
            opened = ask("open", case=case)
            assert "⟦" not in opened["table"] + opened["answer"] + opened["reasons"]
