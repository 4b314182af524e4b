// Names. A box that is not being edited follows the device, and one that is says what it replaces.
const seatBoxes = [];

function seatBox(seat) {
  const box = field({label: `Seat ${seat + 1}`, text: {placeholder: "P" + (seat + 1), list: "roster"}});
  $("seats").append(form([box.element, guarded("Set")], async () => {
    const made = await change("name", {seat, name: box.read() ?? null, was: box.was});
    if (made) say(`Seat ${seat + 1} is set`);
    box.isStale = true;
    if (made) box.input.value = box.was ?? "";
    await loadNames();
  }, {className: "row"}));
  settle();
  return box;
}

async function loadNames() {
  const names = await download("names");
  if (!names) return;
  fill("roster", names.roster, () => names.roster.map(name => make("option", name)));
  names.seating.forEach((name, seat) => {
    const box = seatBoxes[seat] ??= seatBox(seat), isEdited = box.input.value !== (box.was ?? "");
    if (!isEdited) box.input.value = name ?? "";
    if (!isEdited || box.isStale) box.was = name;
    box.isStale = false;
  });
}

$("names").ontoggle = () => $("names").open && loadNames();
