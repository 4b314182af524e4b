const STAGES = {
  "play": state => `${nameOf(state.starter)} starts`,
  "last plays": () => "last plays",
  "penalties": () => "count your hands",
  "result": () => "all scored",
};
const NEXT = {"play": "Someone is out", "last plays": "Score the round", "result": "Next round"};

plug({
  stage: state => `Round ${state.round} of ${state.players[0].rounds.length}: ${STAGES[state.phase](state)}`,

  show: ({phase, pivot, condition, warning}) => !phase.includes("play") ? warning && make("p", `Check the round. ${warning}.`) : make("div", [
    make("div", pivot ?? "–", {className: "pivot-digit"}),
    make("div", condition, {className: "tile " + condition}),
  ], {className: "chain", role: "img", "aria-label": `Tile on ${condition}, pivot ${pivot ?? "not set"}`}),

  keys: state => ({route: "pivot", field: "pivot", label: "Set the pivot", value: state.pivot}),

  moves(state) {
    const to = state.condition === "pivot" ? "relay" : "pivot";
    return [
      {route: "flip", label: "Flip to " + sentence(to), body: {to}},
      {route: "next", label: NEXT[state.phase], main: true},
    ];
  },

  score(game, cell) {
    const [cards, wilds] = cell && game.hands?.[cell.seat][cell.round - 1] || [0, 0];
    return {
      route: "penalty",
      fields: [{name: "cards", label: "Plain cards left", value: cards}, {name: "wilds", label: "Wilds left", value: wilds}],
    };
  },
});
