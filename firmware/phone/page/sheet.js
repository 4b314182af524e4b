// Score sheets. The rounds scroll sideways, between the names and the totals.
function table(heads, rows, mine = -1) {
  return make("div", make("table", [
    make("thead", make("tr", heads.map(head => make("th", head, {scope: "col"})))),
    make("tbody", rows.map(([name, ...cells], at) => make("tr",
      [make("th", name, {scope: "row"}), cells.map(cell => make("td", cell))], {className: at === mine ? "mine" : ""}))),
  ]), {className: "scroller"});
}

const ordinal = place => place + (place % 100 > 10 && place % 100 < 14 ? "th" : ["th", "st", "nd", "rd"][place % 10] ?? "th");

// The state's own sheet is `live`: a tap on a score mends it.
function sheet(game, live) {
  const count = Math.max(...game.players.map(player => player.rounds.length));
  const rounds = Array.from({length: count}, (_, at) => at + 1), mends = live && scoring();
  const cell = (player, seat, round) => {
    const points = pointsIn({seat, round}, game);
    const text = points ?? pieceOf(game).blank?.(player, round) ?? "–";
    if (!mends || (points === null && !(round && round < game.round))) return text;
    const label = `${player.name}’s ${scoreOf({round})}: ${text}. Change it`;
    return make("button", text, {"aria-label": label, onclick: () => openCell(cellAt(seat, round))});
  };
  const row = (player, seat) => [
    [player.name, " ", make("small", [player.place && ordinal(player.place), player.left && " left"])],
    ...rounds.map(round => cell(player, seat, round)),
    count || game.round ? player.total ?? "–" : cell(player, seat, null),
  ];
  const total = !game.unit || game.unit === "points" ? "Total" : sentence(game.unit);
  return table(["Player", ...rounds.map(round => "R" + round), total], game.players.map(row), live ? mySeat : -1);
}

// It stays where it was scrolled to, unless that was the latest round.
function showSheet() {
  const old = $("sheet").firstChild;
  const left = old && old.scrollLeft + old.clientWidth < old.scrollWidth - 4 ? old.scrollLeft : 1e6;
  fill("sheet", [state.players, state.round, state.unit, state.view_only, mySeat], () => state.players && sheet(state, true));
  $("sheet").firstChild?.scrollTo(left, 0);
}
