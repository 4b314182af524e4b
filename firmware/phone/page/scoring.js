// Entering and mending scores. A cell is {id, seat, round}: a game with no rounds has only its totals.
let opened = null;  // The cell that was asked for. Without one, the form is for this phone's own score.
const ownEntries = recall("entries") ?? {};

const cellAt = (seat, round = state.round) => ({id: state.id, seat, round: round ?? null});
const pointsIn = ({seat, round}, game = state) => (round ? game.players[seat]?.rounds[round - 1] : game.players[seat]?.total) ?? null;
const scoreOf = ({round}) => round ? `round ${round} score` : "score";
const scoring = cell => !state.view_only && state.game && pieceOf(state).score?.(state, cell);

function openCell(cell) {
  opened = cell;
  showScoring();
  if (cell) $("entry").scrollIntoView({block: "nearest"});
}

function showScoring() {
  const score = scoring(), due = score && may(score.route) || [];
  if (opened && (!score || opened.id !== state.id || !state.players[opened.seat] || opened.round > state.round)) opened = null;
  const cell = opened ?? (due.includes(mySeat) ? cellAt(mySeat) : null);
  fill("entry", cell, () => cell && entryForm(cell, scoring(cell)));
  if (cell) {
    const points = pointsIn(cell), whose = cell.seat === mySeat ? "Your" : nameOf(cell.seat) + "’s";
    put("whose", `${whose} ${scoreOf(cell)}${points === null ? "" : " is " + points}`);
    $("give-up").hidden = !opened;
  }
  const others = due.filter(seat => seat !== cell?.seat);
  const isUnknown = !cell && due.length > 0 && mySeat < 0;
  const isMendable = !cell && due.length > 0 && mySeat >= 0 && pointsIn(cellAt(mySeat)) !== null;
  fill("due", [others.map(nameOf), others, isUnknown, isMendable && pointsIn(cellAt(mySeat))], () => [
    isUnknown && guarded("Enter my score", askWhoIAm, {className: "main"}),
    isMendable && guarded(`You scored ${pointsIn(cellAt(mySeat))}. Change it`, () => openCell(cellAt(mySeat))),
    others.map(seat => guarded("Enter for " + nameOf(seat), () => openCell(cellAt(seat)))),
  ]);
}

function entryForm(cell, score) {
  const fields = fieldSet(score.fields, pieceOf(state).fields), key = `${cell.seat}/${cell.round}`;
  const enter = async was => {
    const reply = await change(score.route, {round: cell.round, seat: cell.seat, ...fields.read(), was});
    if (!reply) return;
    const points = pointsIn(cell, reply);
    ownEntries[key] = [cell.id, points];
    remember("entries", ownEntries);
    say(`Entered: ${points ?? "no score"} for ${reply.players[cell.seat]?.name}`);
    openCell(null);
  };
  const submit = () => {
    const points = pointsIn(cell);
    if (points === null || String(ownEntries[key]) === String([cell.id, points])) return enter(points);
    ask(() => state.id === cell.id && state.players[cell.seat] && {
      title: `${nameOf(cell.seat)}’s ${scoreOf(cell)} is ${pointsIn(cell) ?? "blank"}, not entered on this phone. Replace it?`,
      answers: [["Replace it", () => enter(pointsIn(cell))]],
    });
  };
  return form([
    make("h2", [], {id: "whose"}),
    score.question && make("p", score.question, {className: "faint"}),
    fields.elements,
    make("div", [
      guarded("Enter", null, {className: "main"}),
      make("button", "Cancel", {id: "give-up", type: "button", onclick: () => { openCell(null); calm(); }}),
    ], {className: "moves"}),
  ], submit);
}

// Whatever changes this player's score without this phone's doing is told to them.
function tellOfChanges(before) {
  if (mySeat < 0 || before.id !== state.id || !before.players?.[mySeat]) return;
  if (sending && ["undo", "redo", scoring()?.route].includes(sending)) return;
  const count = Math.max(before.players[mySeat].rounds.length, state.players[mySeat].rounds.length);
  for (const round of state.round ? Array.from({length: count}, (_, at) => at + 1) : [null]) {
    const cell = cellAt(mySeat, round), was = pointsIn(cell, before), now = pointsIn(cell);
    if (was === now) continue;
    if (was === null) say(`Your ${scoreOf(cell)} was entered for you: ${now}`);
    else tell(`Your ${scoreOf(cell)} of ${was} was ${now === null ? "taken back" : "changed to " + now}.`);
  }
}
