import csv
import json

from host_tests.driving import SCRIPTS
from tableside import backups
from tableside.cli import main
from tableside.simulator.flash import Flash


def test_the_history_and_each_export_show_the_sides(tmp_path, capsys):
    flash = tmp_path / "a.flash"
    flash.write_bytes(Flash.holding(backups.read(SCRIPTS.parent / "fixtures/version-3/evening.zip")).image())

    def output(*words):
        assert main([*words, "--flash", str(flash)]) == 0
        return capsys.readouterr().out

    assert "Canasta: 1. Zoë & Di 14700, 2. Ann & 李伟 5275" in output("history")
    rows = [row for row in csv.reader(output("export", "--format", "csv").splitlines()) if "canasta" in row]
    assert [row[-3:] for row in rows] == [["5275", "2", "team 1"], ["14700", "1", "team 2"]] * 2
    (play,) = [play for play in json.loads(output("export", "--format", "bgstats"))["plays"] if play["usesTeams"]]
    assert [(it["team"], it["winner"]) for it in play["playerScores"]] == [("1", False), ("2", True)] * 2
