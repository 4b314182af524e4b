"""Someone with a phone, on a real socket. Each generator here yields the kind of every request that it has made."""

import json

from host_tests.engine.score_pad.model import OUT
from host_tests.phoning import request

from .audit import check_history, check_table
from .model import names_of, require
from .wishes import wish

_DOWNLOADS = ("/api/history", "/api/history", "/api/names", "/api/standings", "/api/history.csv", "/")
_TURN_MS = 20


class Phone:
    """`on_confirmed` is called when the device has said that a change is on flash."""

    def __init__(self, device, watcher, chance, tally, hands, on_confirmed):
        self._device, self._watcher, self._chance, self._tally = device, watcher, chance, tally
        self._hands, self._on_confirmed = hands, on_confirmed
        self._seen, self._seen_at, self._seen_boots, self._ids = None, -1, 0, 0
        self.is_view_only = False

    def play(self, count):
        chance = self._chance
        for _ in range(count):
            if not self._device.circuit.access_point:
                return
            roll = chance.random()
            if not self._seen or (self._seen_at != self._watcher.changes and roll < 0.85):
                self._look(self._finish(request(self._device, "/api/state")))
                yield "phone: look"
            elif roll < 0.03:
                self._download(chance.choice(_DOWNLOADS))
                yield "phone: download"
            elif roll < 0.13:
                self._race(*wish(chance, self._seen))
                yield "phone: change during a press"
            else:
                yield from self._change(*wish(chance, self._seen))

    def _post(self, route, body):
        return request(self._device, "/api/" + route, json.dumps(body, ensure_ascii=False).encode())

    def _with_id(self, body):
        self._ids += 1
        return body | {"id": str(self._ids)}

    def _change(self, route, body):
        seen, body, boots = self._seen, self._with_id(body), self._device.boots
        is_fresh = (self._seen_at, self._seen_boots) == (self._watcher.changes, boots)  # A cut may take a change back.
        is_confirmed = self._look(self._finish(self._post(route, body)))
        if is_confirmed:
            self._check_outcome(route, body, seen if is_fresh else None)
            self._on_confirmed()
        yield "phone: change" if is_fresh else "phone: change from an old state"
        if is_confirmed and self._chance.random() < 0.05 and boots == self._device.boots:
            changes = self._watcher.changes
            self._look(self._finish(self._post(route, body)))
            require(changes == self._watcher.changes, f"{route} counted again when it was sent twice")
            yield "phone: the same change again"

    def _race(self, route, body):
        """The press may follow the change, so the reply need not be the latest state."""
        call = self._post(route, self._with_id(body))
        self._hands.gesture(0.6)
        self._finish(call)

    def _download(self, path):
        call = request(self._device, path, **{"Accept-Encoding": "gzip"})
        reply = self._finish(call)
        require(reply is not None, f"{path} was refused")
        if path == "/api/history":
            games = json.loads(reply)["games"]
            self._tally.add("checks", "scores", check_history(self._watcher.state, games, is_whole=len(games) < 10))

    def _finish(self, call):
        """Return the body of a 200. Only switching phones off may leave a request without a whole reply."""
        for _ in range(1000):
            if call.done:
                break
            self._device.run(_TURN_MS)
        require(call.done, "a request was never answered")
        if not self._device.circuit.access_point:
            self._tally.add("replies", "phones were switched off")
            return None
        status = call.status if call.received else None
        require(status in (200, 400, 403, 409), f"{call.held.split()[1]} got {call.received[:300]}")
        self._tally.add("replies", status)
        if "json" in call.parsed().getheader("Content-Type"):
            require(_is_json(call.body), f"{call.held.split()[1]} was cut off: {call.body[-100:]}")
        self.is_view_only = status == 403
        return call.body if status == 200 else None

    def _look(self, reply):
        """Return whether it was a state."""
        self._seen_at = -1
        if reply is not None:
            self._seen, self._seen_at, self._seen_boots = json.loads(reply), self._watcher.changes, self._device.boots
            self._tally.add("checks", "states sent to a phone")
            self._tally.add("checks", "scores", check_table(self._watcher.state, {"id": ""} | self._seen))
        return reply is not None

    def _check_outcome(self, route, body, seen):
        """Against the request itself, and the names that the phone was showing."""
        state = self._watcher.state
        game = state.step.game
        names = names_of(state, game.holders) if game else []
        if route in ("score", "penalty"):
            asked = body["cards"] + 3 * body["wilds"] if route == "penalty" else body.get("points", OUT)
            held = game.sheet.entered(0 if game.sheet.name == "nucard" else body["round"] - 1, body["seat"])
            require(held == asked, f"{body} was confirmed, but {held} was entered")
            require(not seen or seen["players"][body["seat"]]["name"] == names[body["seat"]], f"{body} went to {names}")
        elif route == "new" and "people" in body:
            asked = [name or f"P{seat + 1}" for seat, name in enumerate(body["people"])]
            require(names == asked, f"a game for {asked} began with {names}")
        elif route == "join" and body["name"]:
            require(names[-1] == body["name"], f"{body['name']} joined as {names[-1]}")
        elif route == "rename" and seen:
            before = [player["name"] for player in seen.get("players", [])]
            asked = [body["name"] if name == body["was"] else name for name in before]
            require(names == asked, f"{body} left {names}")


def _is_json(body):
    try:
        json.loads(body)
    except ValueError:
        return False
    return True
