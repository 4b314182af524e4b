import subprocess

from tableside.simulator.sandbox import GUEST

WITH_NO_HEAP = """
import micropython, sys
from file_flash import FileFlash
flash, page = FileFlash(sys.argv[1]), bytearray(256)
micropython.heap_lock()
flash.ioctl(6, 3)
flash.readblocks(3, page, 256)
flash.writeblocks(3, page, 0)
print(flash.ioctl(4, 0), page[0])
"""


def test_the_unix_ports_flash_works_when_the_heap_is_full(micropython, tmp_path):
    (tmp_path / "flash").write_bytes(bytes(8 * 4096))
    command = [micropython, "-c", WITH_NO_HEAP, tmp_path / "flash"]
    assert subprocess.run(command, cwd=GUEST, capture_output=True, text=True).stdout == "8 255\n"
