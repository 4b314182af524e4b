import contextlib
import random

import pytest

from engine.errors import RuleError
from engine.number_chain.dealt import DealtGame
from engine.number_chain.deck import decode
from engine.number_chain.moves import Move

DECK = decode(list(range(1, 100)))
POOL = ["61", "62", "64"]


def move(text):
    kind, *cards = text.split()
    return Move(kind, cards)


def play(game, *texts):
    for text in texts:
        game.apply(move(text))
    return game


def dealt(*hands, floor="83", deck="71 72 74 75"):
    return DealtGame.from_deal([hand.split() for hand in hands], floor, POOL, deck.split())


def refuses(game, text, reason):
    before = game.pack()
    with pytest.raises(RuleError, match=reason):
        play(game, text)
    assert game.pack() == before


def any_move(game, chance, eager):
    """With `eager`, lay when possible, so that hands empty; without, the deck runs out instead."""
    moves = game.moves()
    picked = chance.choice(eager and [move for move in moves if move.kind in ("play", "chain")] or moves)
    while (longer := game.moves(picked)) and chance.random() < 0.8:
        picked = chance.choice(longer)
    return picked


def positions(seed):
    game, chance = DealtGame(2 + seed % 3, seed), random.Random(seed)
    for _ in range(3000):
        yield game
        if game.finished:
            return
        game.apply(any_move(game, chance, eager=seed % 2))
    pytest.fail("the game did not end")


def test_the_deal():
    view = DealtGame(3, 1, first=2).view(0)
    assert (view.hand_sizes, len(view.pool), view.deck_size) == ([10, 10, 10], 3, 65)
    assert (view.turn, view.condition) == (2, "pivot")
    assert DealtGame(3, 1).turn == 0
    assert DealtGame(3, 1).pack() == DealtGame(3, 1).pack() != DealtGame(3, 2).pack()


def test_a_play_leaves_its_last_card_as_the_floor():
    game = play(dealt("33 37 45", "11"), "play 37 33")
    view = game.view(0)
    assert (view.floor, view.under_floor, view.hand) == ("33", ["83", "37"], ["45"])
    assert (game.turn, game.match.pivot) == (1, "3")


def test_a_chain_earns_another_turn():
    game = play(dealt("19 2? 21 95 55", "11"), "chain 21 2? 19")
    assert (game.turn, game.view(0).floor) == (0, "19")
    assert play(game, "play 95").turn == 1


def test_a_take_from_the_pool_is_seen_and_one_from_the_deck_is_not():
    game = play(dealt("11", "12"), "take 62", "take")
    view = game.view(1)
    assert (view.pool, view.hand, view.shown, view.takes) == (
        ["61", "64", "71"],
        ["12", "72"],
        [["62"], []],
        2,
    )


def test_a_reset_takes_the_pool_and_flips_the_tile_either_way():
    game = play(dealt("11", "12"), "reset")
    view = game.view(0)
    assert (view.hand, view.pool, view.floor) == (["11", *POOL], ["71", "72", "74"], "83")
    assert (view.condition, game.turn) == ("relay", 1)
    assert play(game, "reset").match.condition == "pivot"


def test_last_plays_go_round_until_everyone_is_out_or_has_left():
    game = play(dealt("11 12 13", "35 59", "44 4?"), "chain 11 12 13")
    assert game.moves() == [move("play 35")]
    refuses(game, "take", "play or chain only")
    refuses(game, "reset", "play or chain only")
    refuses(game, "leave", "can lay")
    assert play(game, "play 35").moves() == [move("leave")]
    assert play(game, "leave").view(0).left == [False, False, True]
    assert play(game, "play 59").match.totals() == [0, 0, 4]


def test_a_scored_round_waits_for_the_next_starter_to_deal():
    game = play(dealt("35", "11 4?"), "play 35", "leave")
    assert (game.turn, game.moves(), game.view(0).shown) == (1, [move("deal")], [[], ["11", "4?"]])
    refuses(game, "take", "round is over")
    view = play(game, "deal").view(0)
    assert (view.round, view.turn, view.hand_sizes, view.left) == (2, 1, [10, 10], [False, False])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("play 33 45", "45 starts with 4, but the pivot is 3"),
        ("play 34", "34 is not in the hand"),
        ("play 33 33", "only once"),
        ("play 30", "not in the deck"),
        ("play", "at least one card"),
        ("chain 33 37 45", "not three consecutive"),
        ("take 33", "not in the pool"),
        ("take 61 62", "one card"),
        ("reset 61", "no cards"),
        ("leave", "until a hand is empty"),
        ("deal", "round 1 is at its play"),
        ("pass", "a move is one of"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(text, reason):
    refuses(dealt("33 37 45", "11"), text, reason)


def test_an_empty_deck_is_remade_twice_and_then_the_pool_drains():
    small = ["31", "12", "23", "34", "55"]
    big = [card for card in DECK if card not in [*small, *POOL, "83"]]
    game = play(DealtGame.from_deal([small, big], "83", POOL), "play 31")
    assert (game.view(0).deck_size, game.view(0).under_floor) == (1, [])
    play(game, "take", "play 12", "take", "play 23")
    assert {"83", "31"} < set(game.view(1).hand)
    assert (game.view(0).deck_size, game.view(0).under_floor) == (0, ["12"])
    refuses(game, "take", "deck is empty")
    refuses(play(game, "take 61"), "reset", "needs 3 cards")
    play(game, "play 34", "take 62", "take 64", "play 41")
    assert game.turn == 1, "a seat that can neither lay nor take is passed over"


def test_a_round_in_which_nobody_can_act_is_scored_as_it_stands():
    game = next(game for game in positions(0) if game.match.phase == "result")
    view = game.view(0)
    assert (view.pool, view.deck_size) == ([], 0)
    assert view.totals == [sum(3 if "?" in card else 1 for card in hand) for hand in view.shown]
    assert all(view.totals)


def test_a_view_is_the_same_whatever_is_hidden_and_cannot_change_the_game():
    game, other = dealt("33 37", "11 12"), dealt("33 37", "98 ?1", deck="11 12")
    assert vars(game.view(0)) == vars(other.view(0))
    before = game.pack(), vars(game.view(0))
    for value in vars(game.view(0)).values():
        if isinstance(value, list):
            value.clear()
    assert (game.pack(), vars(game.view(0))) == before


@pytest.mark.parametrize(
    ("hands", "pool", "reason"),
    [
        ([["11"], ["11"]], POOL, "exactly once"),
        ([["11"], []], POOL, "a card in every hand"),
        ([["11"], ["12"]], POOL[:2], "3 in the pool"),
        ([["11"]], POOL, "number of seats"),
    ],
)
def test_an_impossible_deal_is_refused(hands, pool, reason):
    with pytest.raises(RuleError, match=reason):
        DealtGame.from_deal(hands, "83", pool)


@pytest.mark.parametrize("seed", range(12))
def test_games_end_keep_every_card_and_restore_exactly(seed):
    for game in positions(seed):
        views = [game.view(seat) for seat in range(game.seats)]
        open_cards = [views[0].floor, *views[0].under_floor, *views[0].pool]
        cards = open_cards + [card for view in views for card in view.hand]
        assert len(set(cards)) == len(cards) == 99 - views[0].deck_size
        assert all(set(views[0].shown[view.seat]) <= set(view.hand) for view in views)
        assert len(game.pack()) <= 146
        copy = DealtGame.unpack(game.pack())
        assert [vars(copy.view(view.seat)) for view in views] == list(map(vars, views))
    assert (game.turn, game.moves(), game.places()) == (None, [], game.match.places())
    refuses(game, "deal", "finished")


@pytest.mark.parametrize("seed", range(6))
def test_a_short_move_is_accepted_exactly_when_it_is_listed(seed):
    for at, game in enumerate(positions(seed)):
        if at % 10 and game.match.phase == "play" or game.finished:
            continue
        saved, listed, view = game.pack(), game.moves(), game.view(game.turn)
        tried = [Move(kind) for kind in ("take", "reset", "leave", "deal")]
        tried += [Move(kind, [card]) for kind in ("play", "take") for card in view.hand + view.pool]
        for attempt in tried + listed:
            if attempt in listed:
                DealtGame.unpack(saved).apply(attempt)
            else:
                refuses(game, " ".join([attempt.kind, *attempt.cards]), r"\w")


def test_a_game_restored_at_every_move_ends_the_same():
    game, chance = DealtGame(4, 2), random.Random(2)
    while not game.finished:
        game.apply(any_move(game, chance, eager=False))
        game = DealtGame.unpack(game.pack())
    *_, unbroken = (position.pack() for position in positions(2))
    assert game.pack() == unbroken


def test_a_damaged_save_is_refused_or_else_plays_to_the_end():
    chance = random.Random(3)
    saves = [game.pack() for at, game in enumerate(positions(1)) if at % 20 == 0 or game.match.phase != "play"]
    for size in range(len(saves[0])):
        with pytest.raises(RuleError):
            DealtGame.unpack(saves[0][:size])
    survivors = []
    for _ in range(600):
        data = bytearray(chance.choice(saves))
        data[chance.randrange(-30, 20)] = chance.choice([0, 1, 2, 3, 4, 128, 255])
        with contextlib.suppress(RuleError):
            survivors.append(DealtGame.unpack(bytes(data)))
    assert 0 < len(survivors) < 400
    for game in survivors[:60]:
        while not game.finished:
            game.apply(any_move(game, chance, eager=True))
