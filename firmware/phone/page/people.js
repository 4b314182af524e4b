// Names. A box that is not being edited follows the device, and one that is says what it replaces.
let people = {roster: [], seating: [], next: []};
const seatBoxes = [];

function seatBox(seat) {
  const box = field(nameField(`Seat ${seat + 1}`));
  $("seats").append(form([box.element, sender("Set")], async () => {
    const name = box.read() ?? null, reply = await change("name", {seat, name, was: box.was ?? null});
    if (reply) {
      const isLater = name && reply.players?.[seat] && reply.players[seat].name.toLowerCase() !== name.toLowerCase();
      say(`Seat ${seat + 1} is set${isLater ? " for the next game" : ""}`);
      box.input.value = (box.was = name) ?? "";
    }
    box.isSent = true;  // After a refusal the present name has been seen, so it may be replaced.
    await loadPeople();
  }, {className: "row"}));
  return box;
}

// `needs` is how many people there must be. `who` labels each field that picks someone.
const MENDS = [
  {route: "rename", label: "Rename", needs: 1, title: "Mend a name, in past games too", who: {was: "Whose name"},
    fields: [{name: "name", label: "It should be", text: {}}], done: ({name}) => `Renamed to ${name}`},
  {route: "merge_people", label: "Merge two people", needs: 2, title: "Give all of one person’s games to another",
    who: {name: "The name to drop", into: "The name to keep"}, done: ({name, into}) => `${name} is merged into ${into}`},
  {route: "remove_person", label: "Remove someone", needs: 1, title: "Take a name off the list. Their games are kept",
    who: {name: "The name to remove"}, done: ({name}) => `${name} is removed`},
];

function askToMend({route, label, title, who, fields = [], done}) {
  const words = Object.fromEntries([...people.roster.map(name => [name, name]), ["", "Choose…"]]);
  const picks = Object.entries(who).map(([name, label]) => ({name, label, options: ["", ...people.roster], words}));
  const all = fieldSet([...picks, ...fields]);
  const mend = async () => {
    const values = all.read(), blank = Object.keys(values).find(name => !values[name]);
    if (blank) return say(`“${LABELS[blank]}” is blank`);
    const reply = await change(route, values);
    if (reply) say(done(values));
    return reply;
  };
  ask({title, elements: all.elements, answers: [[label, mend]], outlastsTheGame: true});
}

// Of loads that overlap, only the last counts.
async function loadPeople() {
  const load = loadPeople.count = (loadPeople.count ?? 0) + 1, reply = await download("names");
  if (!reply || load !== loadPeople.count) return;
  people = reply;
  fill("roster", people.roster, () => people.roster.map(name => make("option", name)));
  fill("mending", people.roster.length, () => MENDS.filter(mend => people.roster.length >= mend.needs)
    .map(mend => sender(mend.label, () => askToMend(mend))));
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
