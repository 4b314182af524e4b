// A control ignores the second tap of two, and a tap that was meant for whatever was in its place a moment ago.
// One that `repeats` may be tapped in quick succession. One that `sends` also waits for the last change's reply.
const CALM_MS = 400, CONTROLS = "button, summary, .tick", BOXES = "input:not([type=checkbox]), select";
let sending = null, pageHeight = 0;

// Where it is on the page, however that is scrolled.
function placeOf(control) {
  let left = 0, top = 0;
  for (let box = control; box; box = box.offsetParent) {
    left += box.offsetLeft;
    top += box.offsetTop;
  }
  return [left, top, control.offsetWidth, control.textContent].join();
}

// With `all`, as when the page scrolls or a question uncovers it, every control counts as having moved.
function settle(all = false) {
  const now = performance.now(), controls = [...document.querySelectorAll(`${CONTROLS}, ${BOXES}`)];
  const height = document.documentElement.scrollHeight;
  all ||= height < pageHeight && scrollY > 0 && scrollY + innerHeight > height - 2;  // Its end has pulled it down.
  pageHeight = height;
  const places = controls.map(placeOf);
  let soonest = Infinity;
  controls.forEach((control, at) => {
    if (all || control.place !== places[at]) control.calmAt = now + CALM_MS;
    control.place = places[at];
    if (control.matches(BOXES)) return;  // It may be typed in all the same.
    if (control.calmAt > now) soonest = Math.min(soonest, control.calmAt);
    const isGuarded = String(control.calmAt > now || !!(sending && control.sends));
    if (control.getAttribute("aria-disabled") !== isGuarded) control.setAttribute("aria-disabled", isGuarded);
  });
  document.body.classList.toggle("sending", !!sending);
  clearTimeout(settle.timer);
  if (soonest < Infinity) settle.timer = setTimeout(() => settle(), soonest - now + 1);
}

const calm = () => settle(true);

addEventListener("click", event => {
  const control = event.target.closest(CONTROLS);
  if (!control) return;
  if (control.getAttribute("aria-disabled") === "true") {
    event.preventDefault();
    event.stopPropagation();
  } else if (!control.matches(".tick")) {
    if (!control.repeats) calm();
  } else if (event.target.matches("input")) {  // A tap on its words is passed on to its box as a second click.
    control.place = null;
    settle();
  }
}, true);
addEventListener("mousedown", event => { if (event.target.matches(BOXES) && event.target.calmAt > performance.now()) event.preventDefault(); }, true);
addEventListener("resize", () => settle());
new MutationObserver(() => settle()).observe(document.body, {subtree: true, childList: true, attributeFilter: ["hidden", "open"]});
