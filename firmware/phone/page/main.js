// Drawing the state.
const isOneLeft = game => !game.finished && game.players?.filter(player => !player.left).length === 1;

function stage(piece) {
  if (!state.game) return state.view_only ? "No game yet" : "Start a game";
  if (isOneLeft(state)) return `Only ${state.players.find(player => !player.left).name} is left. Someone joins, or end the game`;
  if (!state.finished) return piece.stage?.(state) ?? (state.round ? "Round " + state.round : "Under way");
  const winners = state.players.filter(player => player.place === 1).map(player => player.name);
  return (winners.length ? "Won by " + listed(winners) : "No winner") + (state.ended_early ? ", ended early" : "");
}

function show(before) {
  const piece = state.game ? pieceOf(state) : {};
  findMe();
  put("title", state.game ? titleOf(state) : "Tableside");
  put("stage", stage(piece));
  put("watching", state.view_only ? "This phone can only watch. The device’s menu changes that, under Phones."
    : state.game && !piece.starts.length ? "This game is played on the device, and phones watch." : "");
  $("watching").hidden = !$("watching").textContent;
  fill("now", state.stamp, () => piece.show?.(state));
  showScoring();
  showKeys(piece.keys?.(state));
  showMoves("moves", [{route: "rematch", label: "Rematch", main: true}, ...piece.moves?.(state) ?? []]);
  $("table").hidden = !showMoves("actions", [...ACTIONS, ...piece.actions?.(state) ?? []]);
  if (isOneLeft(state) && !isOneLeft(before)) $("table").open = true;
  $("names").hidden = state.view_only;
  showUndoing();
  showSheet();
  showSetUp();
  showQuestion();
  tellOfChanges();
  if (before.stamp === state.stamp) return;
  if (before.stamp && ($("names").open || $("new").open || !state.game)) loadPeople();
  // Only the table's game, or a name, can have changed what is past.
  if (before.finished || state.finished || before.id !== state.id || namesIn(before) !== namesIn(state)) reloadPast();
}

showTold();
poll();
