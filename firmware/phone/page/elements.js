// Making elements, messages and questions. Text only ever becomes text nodes.
const $ = id => document.getElementById(id);
const CALM_MS = 400;

function make(tag, children = [], properties = {}) {
  const element = document.createElement(tag);
  for (const [key, value] of Object.entries(properties)) {
    if (/-|^(role|list)$/.test(key)) element.setAttribute(key, value);
    else element[key] = value;
  }
  element.append(...nodes(children));
  return element;
}

const nodes = children => [children].flat(Infinity).filter(child => child || child === 0);
const sentence = text => text[0].toUpperCase() + text.slice(1);
const listed = names => names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names[names.length - 1]}` : names[0];

function put(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

// An element is rebuilt only when its key changes, so that what is being typed or pressed in it stays.
function fill(id, key, build) {
  const element = $(id), text = JSON.stringify([key]);
  if (element.key === text) return;
  element.key = text;
  element.replaceChildren(...nodes(build()));
  settle();
}

// A button that changes the game ignores the second tap of two, and a tap meant for what was there a moment ago.
let sending = null, calmFrom = 0;

function guarded(label, act, properties = {}) {
  const button = make("button", label, {...properties, "data-from": performance.now() + CALM_MS});
  button.onclick = event => {
    if (button.getAttribute("aria-disabled") === "true") event.preventDefault();
    else act?.();
  };
  return button;
}

function settle() {
  const now = performance.now(), waits = [];
  document.body.classList.toggle("sending", !!sending);
  for (const button of document.querySelectorAll("[data-from]")) {
    const wait = Math.max(calmFrom, button.dataset.from) - now;
    button.setAttribute("aria-disabled", !!sending || wait > 0);
    if (wait > 0) waits.push(wait);
  }
  clearTimeout(settle.timer);
  if (waits.length) settle.timer = setTimeout(settle, Math.min(...waits) + 1);
}

function calm() {
  calmFrom = performance.now() + CALM_MS;
  settle();
}

function say(text) {
  put("said", sentence(text));
  clearTimeout(say.timer);
  say.timer = setTimeout(() => put("said", ""), 4000);
}

// Unlike `say`, it stays until it has been seen.
function tell(text) {
  const button = make("button", "OK", {onclick: () => { $("told").replaceChildren(); calm(); }});
  put("said", "");
  $("told").replaceChildren(make("span", text), button);
}

// `question` gives {title, answers: [[label, act]], elements} afresh for each state, or nothing once there is no point in it.
let question = null;

function ask(next) {
  question = next;
  showQuestion();
}

function showQuestion() {
  const now = question?.(), dialog = $("question");
  if (!now) question = null;
  fill("question", now && [now.title, now.answers.map(([label]) => label)], () => now && [
    make("h2", now.title, {id: "asked"}),
    now.elements,
    make("div", now.answers.map(([label], at) => guarded(label, () => answer(at))),
      {className: now.answers.length > 10 ? "keys wide" : "moves"}),
    make("div", guarded("Cancel", () => ask(null)), {className: "moves"}),
  ]);
  if (now && !dialog.open) dialog.showModal();
  if (!now && dialog.open) { dialog.close(); calm(); }
}

function answer(at) {
  const [, act] = question().answers[at];
  ask(null);
  act();
}

$("question").oncancel = () => ask(null);
