import errno
import socket
from unittest import mock

import pytest

from tableside.simulator import host_socket


def test_a_socket_that_would_block_says_so_as_lwip_does_even_on_windows():
    with socket.socket() as accepted, mock.patch.object(socket.socket, "accept", return_value=(accepted, None)):
        listener = host_socket.socket()
        client, _ = listener.accept()
        listener.close()
        with (
            mock.patch.object(socket.socket, "recv", side_effect=BlockingIOError(10035, "would block")),
            pytest.raises(OSError, match=f"^{errno.EAGAIN}$"),
        ):
            client.recv(1)
