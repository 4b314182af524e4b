"""The benchmark's table: each row is a measure, its result, its target, and whether that is met."""

from collections.abc import Iterator
from concurrent.futures import Executor
from pathlib import Path
from statistics import median

from ..simulator.flash import Flash
from . import bots, evening, long_game, measures, phones, scenes
from .measures import Play, TourPress, typical_ms
from .timed import Heap

Row = tuple[str, str, str, bool | None]

_KB = 1024
_MS_A_BYTE = 9 / 400  # Eight bits and an acknowledge, at 400 kHz.
_USUAL_ROUNDS = 9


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
        "50 games and 10 names": scenes.with_history(50, _players(10)),
        "fresh": fresh,
        "500 games and 99 names": scenes.with_history(500, _players(99)),
        "100 changes": scenes.with_changes(100),
        "1000 changes": scenes.with_changes(1000),
    }
    plays = {name: pool.submit(measures.play_screen, uf2, flash) for name, flash in flashes.items()}
    baselines = [pool.submit(measures.play_screen, uf2, fresh, it) for it in ("plain_frame.py", "drawn_whole.py")]
    pads = [
        pool.submit(measures.pad_round, uf2, long_game.flash(None, 4, 4 * rounds))
        for rounds in (_USUAL_ROUNDS, 10 * _USUAL_ROUNDS)
    ]
    tours = {name: pool.submit(measures.tour, uf2, name, script, Flash()) for name, script in scenes.TOURS.items()}
    tours["game night"] = pool.submit(measures.tour, uf2, "game night", scenes.GAME_NIGHT, scenes.with_regulars())
    tours["long undo"] = pool.submit(measures.tour, uf2, "long undo", scenes.LONG_UNDO, scenes.after_another_game())
    nucard_boot = pool.submit(measures.boot_ms, uf2, nucard)
    for game in scenes.PRACTICE:
        heaps[f"{game} practice"] = pool.submit(
            measures.least_heap, uf2, evening.practice_flash(game), evening.PRACTICE
        )
    standings = pool.submit(measures.standings_ms, uf2, scenes.with_history(500, _players(250)))
    idle = pool.submit(measures.idle_percent, uf2)
    moves = {game: pool.submit(bots.slowest_move_ms, uf2, game) for game in ("number_chain", "nucard")}

    yield from _against_the_baselines(plays["fresh"].result(), *(baseline.result() for baseline in baselines))
    toured = [press for tour in tours.values() for press in tour.result()]
    yield _slowest("Slowest press within a part", [press for press in toured if not press.loads], 50)
    yield _slowest("Slowest press that loads a part", [press for press in toured if press.loads], 200)
    for game, ms in (("Number Chain", plays["fresh"].result().boot_ms), ("NUCARD", nucard_boot.result())):
        yield f"Power-on to {game}", f"{ms:.0f} ms", "600 ms", ms <= 600
    yield "Standings of 500 games and 250 people", f"{standings.result():.0f} ms", "1000 ms", standings.result() <= 1000
    for name, heap in heaps.items():
        yield _heap(name, *heap.result())
    yield "CPU busy while idle", f"{idle.result():.1f}%", "2%", idle.result() <= 2
    for game, move in moves.items():
        yield f"Slowest bot move, {game.replace('_', ' ')}", f"{move.result():.0f} ms", "300 ms", move.result() <= 300
    for usual, aged in (("50 games and 10 names", "500 games and 99 names"), ("100 changes", "1000 changes")):
        times = (_times(plays[name].result()) for name in (usual, aged))
        yield _ageing(f"{aged}, against {usual}", "boot, step, flip", *times)
    name = f"{10 * _USUAL_ROUNDS} rounds on the pad, against {_USUAL_ROUNDS}"
    yield _ageing(name, "boot, median press, slowest", *(pad.result() for pad in pads))


def _players(count: int) -> list[str]:
    return [f"Player {number}" for number in range(count)]


def _slowest(name: str, presses: list[TourPress], limit: int) -> Row:
    (ms, where, _), over = max(presses), sum(press.ms > limit for press in presses)
    typical = median(press.ms for press in presses)
    result = f"{ms:.0f} ms ({where}); median {typical:.0f}; {over} of {len(presses)} over"
    return name, result, f"{limit} ms", ms <= limit


def _ageing(name: str, measured: str, usual: tuple[float, ...], aged: tuple[float, ...]) -> Row:
    ratios = [after / before for before, after in zip(usual, aged, strict=True)]
    result = ", ".join(f"{what} {ratio:.2f}x" for what, ratio in zip(measured.split(", "), ratios, strict=True))
    return name, result, "1.2x", max(ratios) <= 1.2


def _heap(name: str, heap: Heap, faults: list[str]) -> Row:
    result = "; ".join([f"{heap.free / _KB:.1f} KB, {heap.largest / _KB:.1f} in one piece", *faults])
    is_met = heap.free >= 20 * _KB and heap.largest >= 4 * _KB and not faults
    return f"Least free heap, {name}", result, "20 KB, 4 in one piece", is_met


def _times(play: Play) -> tuple[float, float, float]:
    return play.boot_ms, typical_ms(play.steps), typical_ms(play.flips)


def _against_the_baselines(ours: Play, plain: Play, whole: Play) -> Iterator[Row]:
    frame_ms = typical_ms(plain.steps)
    for name, presses, drawn_whole, least in (
        ("Digit step", ours.steps, whole.steps, 4.5),
        ("Flip", ours.flips, whole.flips, 3.5),
    ):
        ms, whole_ms = typical_ms(presses), typical_ms(drawn_whole)
        wire = _MS_A_BYTE * sum(press.changed_bytes for press in presses) / len(presses)
        result = f"{ms:.1f} ms: {frame_ms / ms:.1f}x quicker than a plain frame's {frame_ms:.1f}"
        yield name, result, f"{least}x", frame_ms / ms >= least
        yield (
            f"{name}, against drawing it whole",
            f"{whole_ms / ms:.1f}x quicker than {whole_ms:.1f} ms",
            "",
            None,
        )
        yield f"{name}, wire limit", f"{wire:.1f} ms; it takes {ms / wire:.1f}x that", "", None
