const QUESTIONS = {
  "uno": "Whoever went out enters the value of the other hands. The others then score 0.",
  "skyjo": "Enter the sum of the cards. The pad does any doubling.",
  "hearts": "Enter the points taken. For the moon, enter 26, and 0 for the others.",
};

function distance({to_go, ends, finished}) {
  if (finished || to_go === null) return null;
  return to_go ? `${to_go} ${ends === "rounds" ? "round" : "point"}${to_go > 1 ? "s" : ""} to go` : "The lead is tied: play on";
}

plug({
  stage: state => `Round ${state.round}: ${nameOf(state.starter)} ${state.enders ? "starts" : "deals"}`,

  show: state => [
    state.warning && make("p", `Check the last round. ${state.warning}.`),
    [state.note, distance(state)].map(line => line && make("p", line)),
  ],

  moves: () => [{route: "play_on", label: "Play on"}],

  actions: ({ends, limit}) => [{
    route: "set_limit",
    label: "Change the limit",
    sure: ends === "rounds" ? "After how many rounds does the game end?" : "At what total does the game end?",
    fields: [{name: "limit", label: "Limit, or 0 for none", value: limit ?? 0}],
  }],

  score: (state, cell) => ({
    route: "score",
    question: QUESTIONS[state.game],
    fields: [
      {name: "points", label: "Points"},
      state.enders && {name: "ended", label: "Ended the round", tick: true, value: cell && state.enders[cell.round - 1] === cell.seat},
      {name: "sat_out", label: "Sits this round out", tick: true},
    ].filter(Boolean),
  }),

  options: name => name !== "own" ? [{name: "limit", label: "Limit, if not the usual"}] : [
    {name: "title", label: "Its name", text: {}},
    {name: "wins", label: "Winner", words: {lowest: "The lowest total", highest: "The highest total"}},
    {name: "ends", label: "It ends", words: {total: "At a total", rounds: "After a number of rounds"}},
    {name: "limit", label: "Limit (blank to end when we say)"},
  ],

  blank: (player, round) => player.sat_out?.includes(round) ? "out" : null,
});
