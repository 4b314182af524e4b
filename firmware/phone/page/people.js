// Names. A box that is not being edited follows the device, and one that is says what it replaces.
let people = {roster: [], seating: [], next: []};
const seatBoxes = [];

function seatBox(seat) {
  const box = field(nameField(`Seat ${seat + 1}`));
  $("seats").append(form([box.element, guarded("Set")], async () => {
    const name = box.read() ?? null, reply = await change("name", {seat, name, was: box.was ?? null});
    if (reply) {
      const isLater = name && reply.players?.[seat] && reply.players[seat].name.toLowerCase() !== name.toLowerCase();
      say(`Seat ${seat + 1} is set${isLater ? " for the next game" : ""}`);
      box.input.value = (box.was = name) ?? "";
    }
    box.isSent = true;  // After a refusal the present name has been seen, so it may be replaced.
    await loadPeople();
  }, {className: "row"}));
  settle();
  return box;
}

function renameForm() {
  const fields = fieldSet([{name: "was", label: "Mend a name, in past games too", text: {list: "roster"}},
    {name: "name", label: "It should be", text: {}}]);
  return form([fields.elements, make("div", guarded("Rename"), {className: "moves"})], async () => {
    if (!await change("rename", fields.read())) return;
    say("Renamed");
    $("rename").firstChild.reset();
  });
}

// Of loads that overlap, only the last counts.
async function loadPeople() {
  const load = loadPeople.count = (loadPeople.count ?? 0) + 1, names = await download("names");
  if (!names || load !== loadPeople.count) return;
  people = names;
  fill("roster", people.roster, () => people.roster.map(name => make("option", name)));
  fill("rename", people.roster.length > 0, () => people.roster.length > 0 && renameForm());
  for (let seat = 0; seat < Math.max(people.seating.length, state.players?.length ?? 0, seatBoxes.length); seat++) {
    const box = seatBoxes[seat] ??= seatBox(seat), name = people.seating[seat] ?? null;
    const isEdited = box.input.value !== (box.was ?? "");
    if (!isEdited) box.input.value = name ?? "";
    if (!isEdited || box.isSent) box.was = name;
    box.isSent = false;
  }
  followPeople();
}

$("names").ontoggle = () => $("names").open && loadPeople();
