// All that is particular to one game comes from engine/score_pad/presets.py.
const {presets} = GAMES.at(-1);
const presetOf = name => presets.find(preset => preset.name === name) ?? presets.at(-1);
const pagesOf = ({help}) => help ? help.split("\n\n").map(page =>
  (page[0] === "H" ? "House rule: " : "") + page.split("\n").slice(1).join(" ")) : [];

$("pad-help").replaceChildren(...presets.filter(preset => preset.help).map(preset =>
  make("li", [make("b", preset.title + ". "), pagesOf(preset).join(" ")])));

function distance({to_go, ends, finished}) {
  if (finished || to_go === null) return null;
  return to_go ? `${to_go} ${ends === "rounds" ? "round" : "point"}${to_go > 1 ? "s" : ""} to go` : "The lead is tied: play on";
}

const enteredBy = (player, round) => player.entered?.[round] ?? player.rounds[round - 1];
const hasEnded = (game, seat, round) => sideOf(seat, game).includes(game.enders?.[round - 1]);

// The answers that a round has not been given yet, to whether it was a moon.
function moonMoves(state, [round, answer]) {
  const entries = state.players.map(player => player.sat_out?.includes(round) || player.away?.includes(round) ? 0 : enteredBy(player, round));
  const most = Math.max(...entries), name = sideName(entries.indexOf(most));
  return [
    answer !== true && {route: "moon", label: `Round ${round} was a moon: ${name} scores ${most - 26}`, body: {round, shot: 1}},
    answer !== false && {route: "moon", label: `Round ${round} was no moon: ${name} scores ${most}`, body: {round, shot: 0}},
  ];
}

const moons = (state, isAnswered) => (state.moons ?? []).filter(moon => (moon[1] !== null) === isAnswered).flatMap(moon => moonMoves(state, moon));

plug({
  stage: state => state.ends === "first" ? "Enter points as they are scored"
    : `Round ${state.round}: ${nameOf(state.starter)} ${state.enders ? "starts" : "deals"}`,

  show: state => [
    state.warning && make("p", `Check the last round. ${state.warning}.`),
    [state.note, distance(state)].map(line => line && make("p", line)),
  ],

  moves: state => [...moons(state, false), {route: "play_on", label: "Play on"}],

  actions: state => [{
    route: "set_limit",
    label: "Change the limit",
    sure: state.ends === "rounds" ? "After how many rounds does the game end?"
      : state.counts_down ? "From what total does the game count down?" : "At what total does the game end?",
    fields: [{name: "limit", label: state.counts_down ? "Limit" : "Limit, or 0 for none", value: state.limit ?? 0}],
  }, ...moons(state, true)],

  score: (game, cell) => {
    const preset = presetOf(game.game), ender = cell && game.enders?.[cell.round - 1], isEnder = cell && hasEnded(game, cell.seat, cell.round);
    return {
      route: "score",
      question: pagesOf(preset)[0]?.replace("House rule: ", "").match(/.*?\.(?= |$)/)[0],
      fields: [
        {name: "points", label: "Points", step: preset.step},
        game.enders && {name: "ended", label: "Ended the round", tick: true, value: isEnder},
        game.ends !== "first" && {name: "sat_out", label: "Sits this round out", tick: true},
      ].filter(Boolean),
      body: game.enders && {was_ender: ender ?? null},
      sure: ({ended}) => ended && !isEnder && game.players[ender] &&
        `${game.players[ender].name} is down as ending round ${cell.round}. Make it ${game.players[cell.seat].name}?`,
    };
  },

  mark: (game, seat, round) => {
    const player = game.players[seat];
    if (player.doubled?.includes(round)) return "ended ×2";
    return hasEnded(game, seat, round) ? "ended" : player.entered?.[round] > 0 ? "moon" : null;
  },

  teams: (name, seats) => presetOf(name).in_pairs && seats === 4 ? 2 : 0,

  options: name => {
    const preset = presetOf(name), total = {total: "At a total, after the round", first: "As soon as anyone reaches a total"};
    return [
      ...name === "own" ? [
        {name: "title", label: "Its name", text: {}},
        {name: "wins", label: "Winner", words: {lowest: "The lowest total", highest: "The highest total"}},
        {name: "ends", label: "It ends", words: {...total, rounds: "After a number of rounds"}},
        {name: "limit", label: "Limit (blank to end when we say)"},
      ] : [
        {name: "limit", label: "Limit, if not the usual"},
        preset.may_race && {name: "ends", label: "It ends", options: Object.keys(total), words: total, value: preset.ends},
      ],
      ...preset.switches.map(([name, label]) => ({name, label, tick: true})),
    ].filter(Boolean);
  },

  blank: (player, round) => player.sat_out?.includes(round) ? "out" : null,
});
