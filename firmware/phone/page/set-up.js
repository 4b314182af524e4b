// Starting a game. With none under way the form is the first thing on the page.
let followPeople = () => {};  // The open form's answer to new names. What has been typed in it stays.

function setUpForm() {
  const names = GAMES.flatMap(piece => piece.starts);
  const words = Object.fromEntries(names.map(game => [game, titleOf({game})]));
  const game = field({label: "Game", options: names, words, value: state.game});
  const [counter, seating, choices] = [make("div"), make("div", [], {className: "pairs"}), make("div")];
  const boxes = [], piece = () => pieceOf({game: game.read()});
  const within = count => Math.max(piece().seats.lowest, Math.min(piece().seats.highest, +count || 0));
  let seats, options;

  const showBoxes = () => {
    const count = within(seats.read());
    while (boxes.length < count) {
      const box = field(nameField(`Player ${boxes.length + 1}`));
      box.input.oninput = () => box.isEdited = true;
      boxes.push(box);
      seating.append(box.element);
    }
    boxes.forEach((box, seat) => {
      box.element.hidden = seat >= count;
      if (!box.isEdited) box.input.value = people.next[seat] ?? "";
    });
  };
  const choose = () => {
    seats = field({label: "Players", value: within(seats?.read() ?? people.next.length), ...piece().seats});
    options = fieldSet(piece().options?.(game.read()) ?? [], piece().fields);
    counter.replaceChildren(seats.element);
    choices.replaceChildren(...options.elements);
    showBoxes();
  };
  game.input.onchange = choose;
  counter.oninput = () => { counter.isEdited = true; showBoxes(); };
  followPeople = () => {
    if (!counter.isEdited) seats.input.value = within(people.next.length);
    showBoxes();
  };
  choose();
  loadPeople();

  const start = async () => {
    const chosen = boxes.filter(box => !box.element.hidden).map(box => box.read() ?? null);
    // Ten long names would not fit a request, so those that the device already has are left out.
    const isAsItWas = String(chosen) === String(people.next);
    const body = {game: game.read(), seats: seats.read(), people: isAsItWas ? null : chosen, ...options.read()};
    if (!await change("new", {...body, revision: state.revision})) return;
    $("new").open = false;
    scrollTo(0, 0);
  };
  const submit = () => {
    const replaced = state.id;
    if (!state.game || state.finished) return start();
    ask(() => state.id === replaced && {
      title: `Replace the unfinished game of ${titleOf(state)}? Undo brings it back.`,
      answers: [["Replace it", start]],
    });
  };
  return form([game.element, counter, seating, choices, guarded("Start", null, {className: "main"})], submit);
}

function showSetUp() {
  const isFirst = !state.game && !state.view_only;
  $("new").hidden = !state.game || state.view_only;
  if ($("new").hidden) $("new").open = false;
  fill("set-up", isFirst, () => isFirst && setUpForm());
  fill("new-form", $("new").open, () => $("new").open && setUpForm());
}

$("new").ontoggle = showSetUp;
