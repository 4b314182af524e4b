"""The simulator's page, and the socket that carries pixels one way and presses the other."""

import asyncio
import contextlib
from collections.abc import Callable
from pathlib import Path

from aiohttp import WSMsgType, web

from ..boards import Board
from ..errors import Failure
from . import wiring
from .circuit import LOOPBACK
from .live import LiveDevice

_PAGE = Path(__file__).parent / "page"
_POLL_S = 0.01
USUAL_PORT = 8264


async def serve(device: LiveDevice, board: Board, port: int | None, on_ready: Callable[[str], None]) -> None:
    """Until cancelled."""

    async def page(request: web.Request) -> web.FileResponse:
        return web.FileResponse(_PAGE / "index.html")

    async def socket(request: web.Request) -> web.WebSocketResponse:
        return await _converse(request, device, board)

    app = web.Application()
    app.add_routes([web.get("/", page), web.get("/socket", socket), web.static("/page", _PAGE)])
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await _listen(runner, port)
        on_ready(f"http://{LOOPBACK}:{runner.addresses[0][1]}/")
        await asyncio.Event().wait()
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, port: int | None) -> None:
    """Unless told, at the usual port if that is free: there, a page left open finds the next simulator."""
    for trial in (USUAL_PORT, 0) if port is None else (port,):
        with contextlib.suppress(OSError):
            await web.TCPSite(runner, LOOPBACK, trial).start()
            return
    raise Failure(f"port {port} cannot be used, and may be taken; choose another with --port")


async def _converse(request: web.Request, device: LiveDevice, board: Board) -> web.WebSocketResponse:
    # Browsers let any site open a socket to loopback, so check that it is this page.
    own = f"http://{request.host}"
    if request.url.host not in (LOOPBACK, "localhost") or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden
    socket = web.WebSocketResponse(max_msg_size=256)
    await socket.prepare(request)
    buttons = wiring.buttons(board)
    held: set[str] = set()
    await socket.send_json({"board": board["name"], "kind": board["controls"]["kind"], "buttons": buttons})
    sender = asyncio.create_task(_send_states(socket, device))
    try:
        async for message in socket:
            match message.data.split() if message.type == WSMsgType.TEXT else ():
                case ["down" | "up" as way, button] if button in buttons:
                    (held.add if way == "down" else held.discard)(button)
                    device.set_contact(button, way == "down")
                case ["turn", "1" | "-1" as detents] if wiring.has_knob(board):
                    device.turn(int(detents))
                case ["power", "on" | "off" as way]:
                    device.switch(way == "on")
    finally:
        sender.cancel()
        for button in held:
            device.set_contact(button, False)
    return socket


async def _send_states(socket: web.WebSocketResponse, device: LiveDevice) -> None:
    sent: object = {}
    with contextlib.suppress(ConnectionError):
        while True:
            if device.state != sent:
                sent = device.state
                await socket.send_json(sent)
            await asyncio.sleep(_POLL_S)
