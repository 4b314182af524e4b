// Starting a game. With none under way the form is the first thing on the page.
function setUpForm() {
  const names = GAMES.flatMap(piece => piece.starts);
  const words = Object.fromEntries(names.map(game => [game, titleOf({game})]));
  const game = field({label: "Game", options: names, words, value: state.game});
  const rest = make("div");
  let fields;
  const choose = () => {
    const piece = pieceOf({game: game.read()});
    const seats = Math.min(piece.seats.highest, +fields?.read().seats || state.players?.length || piece.seats.lowest);
    const options = piece.options?.(game.read()) ?? [];
    fields = fieldSet([{name: "seats", label: "Players", value: seats, ...piece.seats}, ...options], piece.fields);
    rest.replaceChildren(...fields.elements);
  };
  game.input.onchange = choose;
  choose();
  const start = async () => {
    if (!await change("new", {game: game.read(), ...fields.read(), revision: state.revision})) return;
    $("new").open = false;
    scrollTo(0, 0);
  };
  const submit = () => !state.game || state.finished ? start() : ask(() => ({
    title: `Replace the unfinished game of ${titleOf(state)}? Undo brings it back.`,
    answers: [["Replace it", start]],
  }));
  return form([game.element, rest, guarded("Start", null, {className: "main"})], submit);
}

function showSetUp() {
  const isFirst = !state.game && !state.view_only;
  $("new").hidden = !state.game || state.view_only;
  fill("set-up", isFirst, () => isFirst && setUpForm());
  fill("new-form", $("new").open, () => $("new").open && setUpForm());
}

$("new").ontoggle = showSetUp;
