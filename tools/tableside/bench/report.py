"""The benchmark's table: each row is a measure, its result, its target, and whether that is met."""

from collections.abc import Iterator
from concurrent.futures import Executor
from pathlib import Path

from ..simulator.flash import Flash
from . import bots, evening, long_game, measures, phones, scenes
from .measures import Play, typical_ms
from .timed import Heap

Row = tuple[str, str, str, bool | None]

_KB = 1024
_MS_A_BYTE = 9 / 400  # Eight bits and an acknowledge, at 400 kHz.
_USUAL_CHANGES = 100


def without_emulator() -> Iterator[Row]:
    counted = measures.bus_bytes()
    for name, presses in (("digit step", counted.steps), ("flip", counted.flips)):
        sent, changed = sum(press.bus_bytes for press in presses), sum(press.changed_bytes for press in presses)
        worst = max(press.bus_bytes / press.changed_bytes for press in presses)
        result = f"{sent // len(presses)} for {changed // len(presses)} changed; at worst {worst:.2f}x"
        yield f"Bus bytes, {name}", result, "2x", worst <= 2
    erases = measures.erases_a_save()
    yield "Flash erases a save", f"{erases:.3f}", "0.1", erases <= 0.1
    erases = long_game.erases_a_save()
    yield "Flash erases a save, ten players and 99 rounds", f"{erases:.3f}", "0.2", erases <= 0.2
    reach = phones.slowest_ms()
    yield "A change reaches the other phones", f"{reach:.0f} ms at worst", "400 ms", reach <= 400


def on_emulator(uf2: Path, pool: Executor) -> Iterator[Row]:
    """Everything is set going before anything is waited for."""
    heaps = {"the worst evening": pool.submit(measures.least_heap, uf2, evening.flash(), evening.SCRIPT)}
    longest = long_game.flash(evening.flash())
    heaps["ten players, 99 rounds, four phones"] = pool.submit(
        measures.least_heap, uf2, longest, long_game.SCRIPT, True
    )
    fresh, nucard = scenes.after(scenes.NUMBER_CHAIN), scenes.after(scenes.NUCARD)
    flashes = {
        "fresh": fresh,
        "500 games in history": scenes.with_history(500),
        "ten times the changes": scenes.with_changes(10 * _USUAL_CHANGES),
    }
    plays = {name: pool.submit(measures.play_screen, uf2, flash) for name, flash in flashes.items()}
    baseline = pool.submit(measures.play_screen, uf2, fresh, True)
    tours = {name: pool.submit(measures.tour, uf2, name, script, Flash()) for name, script in scenes.TOURS.items()}
    tours["game night"] = pool.submit(measures.tour, uf2, "game night", scenes.GAME_NIGHT, scenes.with_regulars())
    tours["long undo"] = pool.submit(measures.tour, uf2, "long undo", scenes.LONG_UNDO, scenes.after_another_game())
    nucard_boot = pool.submit(measures.boot_ms, uf2, nucard)
    for game in scenes.PRACTICE:
        heaps[f"{game} practice"] = pool.submit(
            measures.least_heap, uf2, evening.practice_flash(game), evening.PRACTICE
        )
    standings = pool.submit(measures.standings_ms, uf2, scenes.with_history(500, [f"Player {n}" for n in range(250)]))
    idle = pool.submit(measures.idle_percent, uf2)
    moves = {game: pool.submit(bots.slowest_move_ms, uf2, game) for game in ("number_chain", "nucard")}

    yield from _against_the_baseline(plays["fresh"].result(), baseline.result())
    toured = [tour.result() for tour in tours.values()]
    for name, (ms, where), limit in (
        ("Slowest press within a part", max(tour.press for tour in toured), 50),
        ("Slowest press that loads a part", max(tour.part_load for tour in toured), 200),
    ):
        yield name, f"{ms:.1f} ms ({where})", f"{limit} ms", ms <= limit
    for game, ms in (("Number Chain", plays["fresh"].result().boot_ms), ("NUCARD", nucard_boot.result())):
        yield f"Power-on to {game}", f"{ms:.0f} ms", "600 ms", ms <= 600
    yield "Standings of 500 games and 250 people", f"{standings.result():.0f} ms", "1000 ms", standings.result() <= 1000
    for name, heap in heaps.items():
        yield _heap(name, heap.result())
    yield "CPU busy while idle", f"{idle.result():.1f}%", "2%", idle.result() <= 2
    for game, move in moves.items():
        yield f"Slowest bot move, {game.replace('_', ' ')}", f"{move.result():.0f} ms", "300 ms", move.result() <= 300
    for name in list(flashes)[1:]:
        ratios = [aged / new for aged, new in zip(*(_times(plays[it].result()) for it in (name, "fresh")), strict=True)]
        yield f"With {name}", "boot {:.2f}x, step {:.2f}x, flip {:.2f}x".format(*ratios), "1.2x", max(ratios) <= 1.2


def _heap(name: str, heap: Heap) -> Row:
    result = f"{heap.free / _KB:.1f} KB, {heap.largest / _KB:.1f} in one piece" if heap.free else "it ran out"
    return (
        f"Least free heap, {name}",
        result,
        "20 KB, 4 in one piece",
        heap.free >= 20 * _KB and heap.largest >= 4 * _KB,
    )


def _times(play: Play) -> tuple[float, float, float]:
    return play.boot_ms, typical_ms(play.steps), typical_ms(play.flips)


def _against_the_baseline(ours: Play, stock: Play) -> Iterator[Row]:
    for name, presses, whole, limit in (
        ("Digit step", ours.steps, stock.steps, 7.3),
        ("Flip", ours.flips, stock.flips, 8.7),
    ):
        ms, baseline = typical_ms(presses), typical_ms(whole)
        wire = _MS_A_BYTE * sum(press.changed_bytes for press in presses) / len(presses)
        yield name, f"{ms:.1f} ms: {baseline / ms:.1f}x the baseline's {baseline:.1f}", f"{limit} ms", ms <= limit
        yield f"{name}, wire limit", f"{wire:.1f} ms; it takes {ms / wire:.1f}x that", "", None
