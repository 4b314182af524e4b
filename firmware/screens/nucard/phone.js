const isDealing = state => state.phase === "play" && state.may.next;

function stage(state) {
  if (state.phase === "bearer draw") return "Who is the bearer?";
  if (isDealing(state)) return `${nameOf(state.bearer)} is the bearer, and deals ${state.deal_size} each`;
  if (state.phase === "tender") return `${nameOf(state.tenderer)} tenders`;
  if (state.phase === "play") return `${nameOf(state.bearer)} is the bearer`;
  return state.unit === "sum" ? "Add up the digits in your hand" : "Count the cards in your hand";
}

function note({phase, named_digit, under_captain}) {
  if (phase !== "play") return null;
  return named_digit ? `Match ${named_digit}, named for a #` : under_captain && `Match ${under_captain}, under a Captain`;
}

plug({
  stage,

  show: state => state.phase !== "scoring" && !state.finished && [
    make("div", state.number, {className: "nucard-number", role: "img", "aria-label": "The number is " + [...state.number].join(" ")}),
    note(state) && make("p", note(state), {className: "nucard-note"}),
  ],

  moves: state => [
    {route: "next", label: isDealing(state) ? "Dealt: play" : "Draw for us", main: true},
    {route: "pick_bearer", label: "Pick the bearer", ask: "Who drew the lowest card?"},
    {route: "tender", label: "Someone tenders", ask: "Who tenders?", main: true},
    {route: "name_digit", label: "Note a #", ask: "Which digit was named?", field: "digit"},
    {route: "cover_card", label: "Note a Captain", ask: "Which card is under the Captain?", field: "card"},
    {route: "clear_note", label: "Clear the note"},
    {route: "end_play", label: "Stop and score", sure: "Stop playing, and score every hand?"},
    {route: "win", label: "Won: nobody defends", main: true},
    {route: "defend", label: "Defended", ask: "Who defends?"},
    {route: "withdraw", label: "Withdrawn"},
  ],

  score: state => ({
    route: "score",
    fields: [{name: "points", label: state.unit === "sum" ? "Sum of the digits" : "Cards left"}],
  }),

  options: () => [
    {name: "length", label: "Digits in the number", value: 11},
    {name: "number", label: "Or type your own number", text: {inputMode: "numeric"}},
    {name: "placing", label: "The other places", value: "count the cards"},
    {name: "spares", label: "A tender may have spare cards", tick: true},
    {name: "captain", label: "After a Captain, match the card", options: [1, 2], words: {1: "One beneath it", 2: "Two beneath it"}},
  ],
});
