import itertools
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.chance import Chance
from engine.errors import RuleError
from engine.nucard.bots import BOTS
from engine.nucard.dealt import MOST_TURNS_EACH, DealtGame
from engine.nucard.match import ADD_DIGITS, COUNT_CARDS, PLACINGS, PLAY_ON
from engine.nucard.moves import ALLOW, DEFEND, DRAW, GIVE, PLAY, SWAP, TENDER, Move, legal_moves
from engine.nucard.pack import CARDS, full_pack
from engine.nucard.table import Table

KINDS = (PLAY, GIVE, SWAP, DRAW, TENDER, DEFEND, ALLOW)
GAMES = st.builds(
    DealtGame,
    st.integers(2, 4),
    st.integers(0, 10**9),
    placing=st.sampled_from(PLACINGS),
    length=st.sampled_from([1, 5, 11, 21]),
    spares_allowed=st.booleans(),
)


def deal(*hands, top="5A", number="12", **options):
    return DealtGame.from_deal([hand.split() for hand in hands], top, number, **options)


def play(game, *moves):
    for move in moves:
        game.apply(Move(move) if isinstance(move, str) else move)
    return game


def hands(game):
    return [" ".join(game.view(seat).hand) for seat in range(game.seats)]


def views(game):
    return [vars(game.view(seat)) for seat in range(game.seats)]


def refusal(game, move):
    before = game.pack()
    with pytest.raises(RuleError) as refused:
        game.apply(move)
    assert game.pack() == before
    return str(refused.value)


def saved_table(game):
    """Where the save says that every card lies. Only the match follows it."""
    return Table.unpack(game.pack()[: -len(game.match.pack())][-Table.packed_bytes(game.seats) :])


def positions(game, seed, restoring=False):
    """Every position of a game between casual bots that sometimes move at random."""
    chance = Chance(seed)
    while not game.finished:
        yield game
        *_, (move, _why) = BOTS["casual" if chance.below(8) else "random"](game.view(game.turn), chance)
        game.apply(move)
        if restoring:
            game = DealtGame.unpack(game.pack())
    yield game


def is_listed(game, move):
    if not 1 < len(move.cards) <= 3 or move.kind not in (GIVE, SWAP):
        return move in game.moves()
    shorter = Move(move.kind, move.cards[:-1], move.target, move.digit)
    return is_listed(game, shorter) and move in game.moves(shorter)


@settings(max_examples=25)
@given(GAMES, st.integers(0, 999))
def test_games_end_with_no_card_lost_and_a_save_restores_each_position(game, seed):
    restored = positions(DealtGame.unpack(game.pack()), seed, restoring=True)
    for _, copy in zip(positions(game, seed), restored, strict=True):
        table, view = saved_table(game), game.view(0)
        assert Counter(sum(table.hands, table.gift + table.pool + table.playground)) == Counter(full_pack())
        assert ([" ".join(hand) for hand in table.hands], table.playground) == (hands(game), view.playground)
        assert len(game.pack()) <= 150
        assert (views(copy), vars(copy.match), copy.pack()) == (views(game), vars(game.match), game.pack())
    assert (copy.turn, copy.moves(), min(copy.places())) == (None, [], 1)
    assert refusal(copy, Move(DRAW)) == "the game is finished"


@settings(max_examples=15)
@given(GAMES, st.integers(0, 999))
def test_exactly_the_listed_moves_are_accepted(game, seed):
    chance = random.Random(seed)
    for _ in itertools.islice(positions(game, seed), 60):
        if game.finished:
            break
        listed, cards = game.moves(), [*game.view(game.turn).hand, chance.choice(CARDS)]
        assert len(set(listed)) == len(listed) > 0
        tries = [
            chance.choice(listed),
            *[Move(kind) for kind in KINDS],
            *[Move(PLAY, [card]) for card in cards],
        ]
        for kind in (PLAY, GIVE, GIVE, SWAP, SWAP):
            target, digit = chance.choice([None, 0, 1, 2, 3]), chance.choice([None, None, "0"])
            tries.append(Move(kind, chance.choices(cards, k=chance.randint(1, 4)), target, digit))
        for move in tries:
            if is_listed(game, move):
                assert Move.unpack(move.pack()) == move
                assert play(DealtGame.unpack(game.pack()), move).pack() != game.pack()
            else:
                assert refusal(game, move)


@settings(max_examples=10)
@given(GAMES, st.integers(0, 999))
def test_a_view_is_the_same_wherever_the_hidden_cards_lie(game, seed):
    chance = random.Random(seed)
    for _ in positions(game, seed):
        seat, table = chance.randrange(game.seats), saved_table(game)
        tenderer = game.match.tenderer if game.match.phase == "tender" else None
        open_hands = range(game.seats) if game.finished else (seat, tenderer)
        heaps = [hand for at, hand in enumerate(table.hands) if at not in open_hands]
        heaps += [table.pool, table.gift]
        hidden = sum(heaps, [])
        chance.shuffle(hidden)
        for heap in heaps:
            heap[:] = [hidden.pop() for _ in heap]
        other = DealtGame.unpack(game.pack().replace(saved_table(game).pack(), table.pack()))
        assert saved_table(other).pack() == table.pack()
        assert vars(other.view(seat)) == vars(game.view(seat))


@pytest.mark.parametrize("move", [Move(TENDER), Move(GIVE, ["1A"], 1)])
def test_being_asked_to_defend_shows_nothing(move):
    armed, unarmed = (play(deal("1A 2A CAP", hand, "9A"), move) for hand in ("DEF CAP", "7A 7B"))
    assert armed.turn == unarmed.turn == 1
    assert views(armed)[::2] == views(unarmed)[::2]
    assert (armed.moves(), unarmed.moves()) == ([Move(ALLOW), Move(DEFEND)], [Move(ALLOW)])
    assert legal_moves(armed.view(0)) == []


def test_changing_a_view_leaves_the_game_alone():
    game = DealtGame(3, 1)
    before = game.pack()
    for value in vars(game.view(0)).values():
        if isinstance(value, list):
            value.clear()
    assert game.pack() == before


def test_the_deal():
    games = [DealtGame(4, seed) for seed in range(60)]
    for game in games:
        view = game.view(0)
        *turned_past, top = view.playground
        assert (view.hand_sizes, view.to_match, game.turn) == ([11] * 4, top, game.match.bearer)
        assert [card for card in view.playground if card[0].isdigit()] == [top]
        assert view.pool_size == 50 - len(turned_past)
    assert {game.turn for game in games} == {0, 1, 2, 3}
    assert any(len(game.view(0).playground) > 1 for game in games)
    assert DealtGame(4, 0, 2).turn == 2


def test_a_hash_names_the_digit_and_other_authority_cards_leave_it():
    game = play(deal("# 7C 5B", "CAP 9A 9B"), Move(PLAY, ["#"], digit="7"), Move(GIVE, ["9A"], 0), ALLOW)
    assert game.moves() == [Move(PLAY, ["7C"]), Move(DRAW)]
    assert refusal(game, Move(PLAY, ["9A"])) == "9A is not the 7 named for the #"


def test_a_captain_gives_cards_unless_another_defends():
    given_away = play(deal("CAP 7B 8B 9B", "3A", "CAP"), Move(GIVE, ["7B", "8B"], 2), ALLOW)
    assert (hands(given_away), given_away.turn) == (["9B", "3A", "CAP 7B 8B"], 1)
    defended = play(deal("CAP 7B 8B 9B", "3A", "CAP"), Move(GIVE, ["7B", "8B"], 2), DEFEND)
    assert (hands(defended), defended.turn) == (["9B 7B 8B", "3A", ""], 1)
    assert (defended.view(1).playground, defended.view(1).to_match) == (["CAP", "5A", "CAP"], "5A")


def test_make_a_change_swaps_for_unseen_cards_and_cannot_be_defended():
    game = play(deal("CHG 7B 8B", "CAP DEF"), Move(SWAP, ["7B", "8B"], 1))
    assert (sorted(game.view(0).hand), hands(game)[1], game.view(1).challenger) == (
        ["CAP", "DEF"],
        "7B 8B",
        None,
    )
    game = play(deal("CHG 7B 8B", "3A", pool=["1C", "2C", "3C"]), Move(SWAP, ["7B", "8B"]), DRAW)
    assert hands(game) == ["1C 2C", "3A 3C"]


def test_a_defended_tender_keeps_its_cards_and_can_come_again():
    game = play(deal("1A # CHG", "3A", "DEF"), TENDER, ALLOW)
    assert game.view(2).shown == [["1A", "#"], [], []]
    play(game, DEFEND)
    assert (hands(game), game.turn, game.view(1).defended) == (["1A # CHG", "3A", ""], 1, 0)
    assert game.view(1).playground == ["DEF", "5A"]
    assert play(game, DRAW, DRAW, TENDER, ALLOW, ALLOW).places() == [1, 3, 2]


@pytest.mark.parametrize(("placing", "places"), [(COUNT_CARDS, [1, 2, 3, 3]), (ADD_DIGITS, [1, 4, 2, 2])])
def test_the_cards_left_settle_the_other_places(placing, places):
    game = deal("1A 2A", "9A", "3A CAP", "1B 2B", placing=placing)
    assert play(game, TENDER, ALLOW, ALLOW, ALLOW).places() == places


def test_playing_on_passes_over_the_winner_whose_cards_are_discarded():
    game = play(deal("1A 2A DEF", "CAP 9A", "1B 2B", placing=PLAY_ON), TENDER, ALLOW, ALLOW)
    assert (game.view(1).opponents, game.view(1).playground) == ([2], ["1A", "2A", "DEF", "5A"])
    assert refusal(game, Move(GIVE, ["9A"], 0)) == "P1 is not an opponent"
    assert play(game, DRAW, TENDER, ALLOW).places() == [1, 3, 2]


def test_an_empty_hand_is_no_win():
    game = play(deal("5B", "9A"), Move(PLAY, ["5B"]), DRAW)
    assert game.moves() == [Move(DRAW)]


def test_an_empty_pool_is_remade_from_all_but_the_top_card():
    game = play(deal("5B", "5C"), Move(PLAY, ["5B"]), Move(PLAY, ["5C"]), *[DRAW] * 93)
    assert (game.view(0).playground, game.view(0).pool_size) == (["5C"], 1)
    play(game, DRAW, DRAW)
    assert {game.view(seat).hand[-1] for seat in (0, 1)} == {"5A", "5B"}
    assert (game.view(0).hand_sizes, game.turn) == ([47, 47], 1)


def test_at_the_turn_limit_the_nearest_hand_wins():
    rest = full_pack()
    for card in ("5A", "1A", "2A", "9A", "CAP", "CAP", "1B", "9B"):
        rest.remove(card)
    game = deal("1B 9B", " ".join(rest), "1A 2A 9A CAP CAP")
    assert not play(game, *[DRAW] * (3 * MOST_TURNS_EACH - 1)).finished
    assert play(game, DRAW).places() == [2, 3, 1]


def test_listing_grows_with_the_kinds_of_card_not_their_combinations():
    game = deal(" ".join([*CARDS[:37], "#", "CHG", "CAP"]), "9B", "9C", "9D", top="9A")
    assert len(game.moves()) == 10 + 10 + 39 * 4 + 39 * 3 + 1
    assert len(game.moves(Move(GIVE, ["0A", "1A"], 1))) == 37
    assert game.moves(Move(GIVE, ["0A", "1A", "2A"], 1)) == []


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move(PLAY, ["7C"]), "7C matches 5A in neither digit nor letter"),
        (Move(PLAY, ["5B"]), "the hand has no 5B"),
        (Move(PLAY, ["DEF"]), "Defending is not played on a turn"),
        (Move(PLAY, ["CAP"]), "is played by a move to give or swap"),
        (Move(PLAY, ["#"]), "a digit is named"),
        (Move(PLAY, ["1A", "7C"]), "a turn plays one card"),
        (Move(PLAY, ["5E"]), "not a NUCARD card"),
        (Move(GIVE, ["CAP"], 1), "the hand has no more of Captain"),
        (Move(GIVE, ["7C"]), "a gift names a seat"),
        (Move(GIVE, ["7C"], 0), "P1 is not an opponent"),
        (Move(GIVE, ["7C"], "1"), "the seat must be"),
        (Move(SWAP, ["7C", "1A"], 1), "the other side has too few cards"),
        (Move(SWAP, []), "cards to swap must be 1 to 3"),
        (Move(TENDER), "spare 7C"),
        (Move(DEFEND), "there is no tender or Captain to defend"),
        (Move("pass"), "a move is one of"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    assert reason in refusal(deal("1A 7C # CAP CHG DEF", "9A"), move)


@pytest.mark.parametrize(
    ("move", "told", "public"),
    [
        (Move(PLAY, ["#"], digit="0"), "play # as 0", "play # as 0"),
        (Move(GIVE, ["7C", "1A"], 0), "give 7C 1A to P1", "give 2 cards to P1"),
        (Move(SWAP, ["7C"]), "swap 7C with the pool", "swap 1 card with the pool"),
        (Move(DRAW), "draw", "draw"),
    ],
)
def test_a_move_reads_as_words_and_hides_its_cards_from_others(move, told, public):
    assert (str(move), move.public(), Move.unpack(move.pack())) == (told, public, move)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: DealtGame(2, 0, 2), "the seat must be 0 to 1"),
        (lambda: DealtGame(2, 0, length=22), "must be 1 to 21"),
        (lambda: deal("5A", "5A"), "the pack has no more of 5A"),
        (lambda: deal("1A", "2A", top="#"), "must start with a digit card"),
        (lambda: DealtGame.unpack(b""), "cannot be 0 bytes long"),
        (lambda: Move.unpack(b"\x07\xff"), "must start with its kind"),
        (lambda: Move.unpack(b"\x00\xff\x2c"), "a packed card must be 0 to 43"),
    ],
)
def test_an_error_names_its_cause(attempt, cause):
    with pytest.raises(RuleError, match=cause):
        attempt()


@pytest.mark.parametrize("moves", [[], [TENDER], [Move(GIVE, ["1A"], 1)], [TENDER, ALLOW, DEFEND]])
def test_a_damaged_save_is_refused_or_plays_to_the_end(moves):
    save = play(deal("1A 2A CAP", "3A", "DEF"), *moves).pack()
    damaged = [save[:at] + bytes([to]) + save[at + 1 :] for at in range(len(save)) for to in (0, 1, 2, 3, 255)]
    for data in damaged + [save[:at] for at in range(len(save))]:
        try:
            game = DealtGame.unpack(data)
        except RuleError:
            continue
        assert len(data) == len(save)
        assert list(positions(game, 0))[-1].finished
