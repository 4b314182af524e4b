// The page draws the panel's pixels and reports contacts. Holds and repeats are the firmware's business.

const $ = (id) => document.getElementById(id);
const RETRY_MS = 1000;
const WHEEL_PX_A_CLICK = 50;
const WHEEL_PAUSE_MS = 300;

let socket;
const send = (text) => socket.readyState === WebSocket.OPEN && socket.send(text);

// By kind of controls: keyboard keys besides the buttons' own names, and what to tell the user.
const KEYBOARDS = {
  "four-buttons": {
    keys: { 1: "a", 2: "b", 3: "c", 4: "d", arrowleft: "a", arrowup: "a", arrowright: "b", arrowdown: "b" },
    help: "Click or touch the buttons, or use the keys A B C D or 1 2 3 4. Hold C to undo, and D for the menu.",
  },
  "two-keys": {
    keys: { 0: "key0", 1: "key1", arrowleft: "key0", arrowright: "key1" },
    help: "K0 (key 0 or ←) moves the highlight, and K1 (key 1 or →) presses it. Hold K0 to undo, and hold K1 for the menu.",
  },
  encoder: {
    keys: { arrowdown: "psh", p: "psh", c: "con", b: "bak", backspace: "bak" },
    help: "Turn the knob with the wheel or ← →, and push it with ↓; hold it for the menu. C is CON, which presses the label marked CON (while counting cards, that adds a wild), or if there is none the knob's. B is BAK, which undoes.",
  },
  keypad: { keys: { backspace: "*", "?": "#" }, help: "Click, touch or type the keys. * is undo; hold D for the menu." },
};

let keys = {};
let angle = 0;
let wheel = { px: 0, at: 0 };
const buttons = new Map();
const heldByKey = new Map();

function setButton(name, down) {
  const button = buttons.get(name);
  if (button.classList.contains("down") !== down) {
    button.classList.toggle("down", down);
    send(`${down ? "down" : "up"} ${name}`);
  }
}

function turn(detents) {
  angle += 18 * detents;
  buttons.get("psh").style.setProperty("--angle", `${angle}deg`);
  send(`turn ${detents}`);
}

// A mouse's notch is one large step, and a touchpad sends many small ones.
function roll(event) {
  event.preventDefault();
  const px = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_PX_A_CLICK;
  const goesOn = event.timeStamp - wheel.at < WHEEL_PAUSE_MS && px * wheel.px >= 0;
  wheel = { px: px + (goesOn ? wheel.px : 0), at: event.timeStamp };
  if (Math.abs(wheel.px) >= WHEEL_PX_A_CLICK) {
    turn(Math.sign(wheel.px));
    wheel.px = 0;
  }
}

function addButton(text) {
  const button = document.createElement("button");
  button.textContent = text;
  button.oncontextmenu = (event) => event.preventDefault();
  return $("controls").appendChild(button);
}

function addContact(name) {
  const button = addButton(name.replace("key", "k").toUpperCase());
  button.dataset.name = name;
  button.onpointerdown = (event) => {
    if (event.button !== 0 || event.ctrlKey) return; // On a Mac, a click with Ctrl is a right click.
    button.setPointerCapture(event.pointerId);
    setButton(name, true);
  };
  button.onpointerup = button.onpointercancel = () => setButton(name, false);
  buttons.set(name, button);
}

function addTurn(text, label, detents) {
  Object.assign(addButton(text), { className: "turn", ariaLabel: label, onclick: () => turn(detents) });
}

function build({ board, kind, buttons: names }) {
  $("controls").className = kind;
  $("controls").replaceChildren();
  $("device").inert = false;
  $("device").onwheel = kind === "encoder" ? roll : null;
  $("help").textContent = KEYBOARDS[kind].help;
  $("status").textContent = `The real firmware, on a simulated ${board} board.`;
  keys = KEYBOARDS[kind].keys;
  if (kind !== "encoder") return names.forEach(addContact);
  addContact("bak");
  addTurn("↺", "Turn left", -1);
  addContact("psh");
  addTurn("↻", "Turn right", 1);
  addContact("con");
}

function paint({ powered, pixels, contrast }) {
  $("power").checked = powered;
  const context = $("screen").getContext("2d");
  context.clearRect(0, 0, 768, 384);
  context.globalAlpha = Math.min(1, 0.3 + contrast / 200);
  for (let at = 0; at < 128 * 64; at++) {
    if (parseInt(pixels[at >> 2], 16) & (8 >> (at & 3))) {
      context.fillStyle = at < 128 * 16 ? "#ffd94a" : "#7fdcff";
      context.fillRect((at % 128) * 6, (at >> 7) * 6, 5.5, 5.5);
    }
  }
}

function showStopped() {
  $("device").inert = true;
  $("status").textContent = "The simulator has stopped. This page comes back when one starts at the same port.";
  paint({ powered: false, pixels: "", contrast: 0 });
  buttons.forEach((button) => button.classList.remove("down"));
  buttons.clear();
  heldByKey.clear();
}

function connect() {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    (message.board ? build : paint)(message);
  };
  socket.onclose = () => {
    showStopped();
    setTimeout(connect, RETRY_MS);
  };
}

connect();
$("power").onchange = ({ target }) => send(`power ${target.checked ? "on" : "off"}`);

onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const detents = buttons.has("psh") && { arrowleft: -1, arrowright: 1 }[key];
  const name = key === "enter" || key === " " ? event.target.dataset.name : (keys[key] ?? key);
  if (detents) turn(detents);
  else if (buttons.has(name)) {
    heldByKey.set(event.code, name);
    setButton(name, true);
  } else return;
  event.preventDefault();
};
onkeyup = ({ code }) => {
  if (heldByKey.has(code)) setButton(heldByKey.get(code), false);
  heldByKey.delete(code);
};
onblur = () => buttons.forEach((_, name) => setButton(name, false));
