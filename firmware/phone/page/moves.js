// The buttons that move a game on. The state's `may` decides which of them show.
const ACTIONS = [
  {route: "set_starter", label: "Who starts", ask: "Who starts?"},
  {route: "leave", label: "Someone left", ask: "Who left?"},
  {route: "join", label: "Someone joins", sure: "Who joins?", fields: [nameField("Name")]},
  {route: "end_game", label: "End the game", sure: "End the game now, for everyone?"},
];

const send = (move, values) => change(move.route, {revision: state.revision, ...move.body, ...values});
const optionsOf = name => pieceOf(state).fields[name].options;

function makeMove(move) {
  const fields = fieldSet(move.fields ?? [], pieceOf(state).fields);
  const answers = () => move.field ? optionsOf(move.field).map(option => [option, () => send(move, {[move.field]: option})])
    : move.ask ? may(move.route).map(seat => [nameOf(seat), () => send(move, {seat})])
    : [[move.label, () => send(move, fields.read())]];
  if (move.fields?.some(one => one.text?.list)) loadPeople();
  const title = move.ask ?? move.sure, id = state.id;
  if (title) ask(() => state.id === id && may(move.route) && {title, answers: answers(), elements: fields.elements});
  else send(move);
}

function showMoves(id, moves) {
  const shown = $(id).moves = moves.filter(move => move && may(move.route));
  fill(id, shown.map(move => [move.label, move.main]), () => shown.map((move, at) =>
    guarded(move.label, () => makeMove($(id).moves[at]), {className: move.main ? "main" : ""})));
  return shown.length;
}

// Keys may be tapped in quick succession, but not by the second half of a double tap on something else.
function showKeys(keys) {
  const shown = keys && may(keys.route) && keys;
  if (shown) $("keys").setAttribute("aria-label", keys.label);
  fill("keys", shown, () => shown && optionsOf(keys.field).map(option => make("button", option, {
    "aria-pressed": option === keys.value,
    onclick: () => {
      if (lastSent === keys.route || performance.now() > calmFrom) change(keys.route, {[keys.field]: option, was: keys.value});
    },
  })));
}

// Only this phone's own last change is taken back without asking.
function showUndoing() {
  const steps = ["undo", "redo"].filter(route => state[route] && !state.view_only);
  const step = async route => {
    const reply = await change(route, {revision: state.revision});
    if (reply) say(`${sentence(route)}ne: ${reply.said}`);
    if (route === "undo") showUndoing.undone = ownRevision;
  };
  const press = route => {
    const isOwn = state.revision === ownRevision && (route === "redo") === (showUndoing.undone === ownRevision);
    if (isOwn) step(route);
    else ask(() => state[route] && {
      title: `${sentence(route)} “${state[route]}” for everyone?`,
      answers: [[sentence(route) + " it", () => step(route)]],
    });
  };
  fill("undoing", steps.map(route => [route, state[route]]), () =>
    steps.map(route => guarded(`${sentence(route)}: ${state[route]}`, () => press(route))));
}
