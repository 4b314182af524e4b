// The parts of a form. A field is {name, label, value}, and then `tick`, `text`, `options` or a number's range.

// Each gives its element, and `read` for its value. Undefined leaves it out of the request.
function field(wanted) {
  const {label, value, tick, text, options, words = {}} = wanted;
  const labelled = (input, read) => ({element: make("label", [label, input], {className: "field"}), read, input});
  if (tick) {
    const box = make("input", [], {type: "checkbox", checked: !!value});
    return {element: make("label", [box, label], {className: "field tick"}), read: () => box.checked};
  }
  if (text) {
    const input = make("input", [], {type: "text", value: value ?? "", autocomplete: "off", ...text});
    return labelled(input, () => input.value.trim() || undefined);
  }
  if (options) {
    const select = make("select", options.map(option => make("option", words[option] ?? sentence(String(option)))));
    select.selectedIndex = Math.max(0, options.indexOf(value));
    return labelled(select, () => options[select.selectedIndex]);
  }
  return stepper(wanted);
}

function stepper({label, value = "", lowest, highest}) {
  const input = make("input", [], {type: "text", value, inputMode: "numeric", autocomplete: "off", "aria-label": label});
  const typed = () => input.value.trim().replace("−", "-");
  const set = number => {
    input.value = number;
    input.dispatchEvent(new Event("input", {bubbles: true}));
  };
  const key = (sign, name, onclick) => make("button", sign, {type: "button", "aria-label": `${label}: ${name}`, onclick});
  const step = by => () => set(Math.min(highest, Math.max(lowest, (+typed() || 0) + by)));
  input.onfocus = () => typed() === "-" || input.select();
  // A phone's number pad has no minus.
  const minus = lowest < 0 && key("±", "change the sign", () => set(typed()[0] === "-" ? typed().slice(1) : "-" + (+typed() || "")));
  const row = make("div", [key("−", "one fewer", step(-1)), input, key("+", "one more", step(1)), minus], {className: "stepper"});
  // What is not a number is sent as it was typed, for the device to refuse: it must never become a zero.
  const read = () => /^-?\d+$/.test(typed()) ? +typed() : typed() || undefined;
  return {element: make("div", [label, row], {className: "field"}), read, input};
}

// `ranges` are those that the game declares, by name.
function fieldSet(wanted, ranges = {}) {
  const fields = wanted.map(one => field({...ranges[one.name], ...one}));
  return {
    elements: fields.map(one => one.element),
    read: () => Object.fromEntries(fields.map((one, at) => [wanted[at].name, one.read()])),
  };
}

const nameField = label => ({name: "name", label, text: {placeholder: "Guest", list: "roster"}});

function form(children, submit, properties = {}) {
  return make("form", children, {...properties, onsubmit: event => { event.preventDefault(); submit(); }});
}
