"""littlefs on the host has assertions that MicroPython's lacks, and a failed one would end the whole test run."""

import errno

import pytest
from littlefs import LittleFSError

from tableside.simulator.filesystem import Os
from tableside.simulator.flash import Flash

SMALL = bytes(range(200))  # It is kept in its folder, and a flash of two blocks has no room for a folder to grow.


def write(os, path):
    with os.open(path, "wb") as file:
        file.write(SMALL)


def test_a_folder_with_no_room_raises_each_time_and_recovers():
    flash, refused = Flash(blocks=2), []
    os = Os(flash)
    write(os, "first")
    with os.open("first", "rb") as reader:
        for number in range(40):
            try:
                write(os, f"file-{number}")
            except OSError as error:
                refused.append(error.errno)
        assert reader.read() == SMALL
    assert len(refused) > 10
    assert set(refused) == {errno.ENOSPC}
    for name in os.listdir("/"):
        os.remove(name)
    write(os, "again")
    assert flash.files() == {"again": SMALL}


def test_too_many_small_files_are_refused():
    with pytest.raises(LittleFSError, match="NOSPC|NAMETOOLONG"):
        Flash.holding({f"file-{number}": SMALL for number in range(40)}, blocks=2)
