// The standings, the history and its download.
const GAMES_A_REPLY = 10;
let past = {games: [], count: 0}, pastLoad = 0, showsRemoved = false;

// All that are shown, or with `older` the next ten. Of loads that overlap, only the last counts.
async function loadHistory(older) {
  const load = ++pastLoad, games = older ? [...past.games] : [], wanted = past.games.length;
  let page;
  do {
    page = await download(`history?skip=${games.length}${showsRemoved ? "&removed=1" : ""}`);
    if (load !== pastLoad) return;
    if (!page) return say("The history did not arrive");
    games.push(...page.games);
  } while (games.length < wanted && page.games.length === GAMES_A_REPLY);
  past = {games, count: page.count};
  showHistory();
}

function showHistory() {
  const none = showsRemoved ? "No removed games." : "No finished games yet.";
  fill("past", [past, isByScore, showsRemoved, state.view_only], () => past.count ? past.games.map(pastGame) : make("p", none));
  $("older").hidden = past.games.length >= past.count;
}

function reloadPast() {
  if ($("history").open) loadHistory();
  if ($("standings").open) loadStandings();
}

const captionOf = game => `${titleOf(game)}, ${game.date || "no date"}`;

async function changePast(game, values, done, route = "past") {
  const reply = await change(route, {past: game.id, ...values});
  if (reply) say(done);
  reloadPast();
  return reply;
}

function pastGame(game) {
  const notes = nodes([game.ended_early && "Ended early.", game.ignored && "Left out of the standings."]).join(" ");
  const mend = !state.view_only && !showsRemoved && (cell => askForScore(game, cell));
  const actions = showsRemoved ? sender("Put it back", () => changePast(game, {removed: false}, "It is back in the history"))
    : sender("Change this game", () => askWhatToChange(game));
  return make("article", [
    make("h2", captionOf(game)),
    notes && make("p", notes, {className: "faint"}),
    sheet(game, mend),
    !state.view_only && make("div", actions, {className: "quiet"}),
  ]);
}

function askWhatToChange(game) {
  const ignored = !game.ignored, done = ignored ? "It is left out of the standings" : "It counts in the standings";
  ask({title: captionOf(game), outlastsTheGame: true, answers: [
    ["Set its date", () => askForDate(game)],
    [ignored ? "Leave it out of the standings" : "Count it in the standings", () => changePast(game, {ignored}, done)],
    ["Remove it", () => changePast(game, {removed: true}, "It is now under Removed games")],
  ]});
}

function askForDate(game) {
  const fields = fieldSet([{name: "date", label: "When it ended", date: game.date}]);
  const set = () => fields.read().date ? changePast(game, fields.read(), "The date is set") : say("Choose a day and a time");
  ask({title: captionOf(game), outlastsTheGame: true, elements: fields.elements, answers: [["Set the date", set]]});
}

// With the game's own form, so that its rules score it again, unless only its scores were kept.
function askForScore(game, cell) {
  const own = !game.scores_only && pieceOf(game).score?.(game, cell), was = pointsIn(cell, game);
  const score = own || {
    question: game.scores_only && "Only this game’s scores were kept, so only the totals are corrected. No rule is applied again.",
    fields: [{name: "points", label: "Points", lowest: -99999, highest: 99999}],
  };
  const fields = scoreFields(score, game, cell);
  const correct = values => changePast(game, {...values, seat: cell.seat, round: cell.round ?? (own ? null : 1), was}, "Corrected", score.route);
  const submit = () => {
    const values = {...score.body, ...fields.read()}, title = score.sure?.(values);
    return title ? ask({title, outlastsTheGame: true, answers: [["Yes", () => correct(values)]]}) : correct(values);
  };
  ask({
    title: `${sideName(cell.seat, game)}’s ${scoreOf(cell)} in ${captionOf(game)}`,
    outlastsTheGame: true,
    elements: [score.question && make("p", score.question, {className: "faint"}), ...fields.elements],
    answers: [["Correct it", submit]],
  });
}

const PERIODS = {tonight: "Tonight", month: "Month", all: "All time"};
let standingsLoad = 0, period = "tonight", takesMore = false;

function showPeriod(name, more) {
  [period, takesMore] = [name, more];
  loadStandings();
}

async function loadStandings() {
  fill("periods", period, () => Object.entries(PERIODS).map(([name, label]) =>
    button(label, () => showPeriod(name, false), {"aria-pressed": name === period})));
  const load = ++standingsLoad, reply = await download(`standings?period=${period}${takesMore ? "&more=1" : ""}`);
  if (load !== standingsLoad) return;
  const games = reply?.games.filter(game => game.rows.length), out = reply?.left_out;
  const row = ({rank, name, played, won, percent_won, best, average}) =>
    [[name, " ", make("small", ordinal(rank))], played, [won, make("small", percent_won + "%")], best ?? "–", average ?? "–"];
  const more = takesMore ? [make("p", "Games with no sure date are included."), button("Leave them out", () => showPeriod(period, false))]
    : out > 0 && [
      make("p", `${out === 1 ? "1 game has" : out + " games have"} no sure date, and may belong here.`),
      button(out === 1 ? "Take it in" : "Take them in", () => showPeriod(period, true)),
    ];
  fill("ranks", [reply, takesMore], () => [
    make("div", more, {className: "quiet"}),
    games?.length ? games.map(game => [make("h2", titleOf(game)), table(["Player", "Played", "Won", "Best", "Avg"], game.rows.map(row))])
      : make("p", games ? "No finished games by anyone with a name." : "The standings did not arrive."),
  ]);
}

// Fetched whole before it is saved, so that a file that was cut off never looks like a finished one.
async function saveCsv() {
  $("csv").disabled = true;
  put("csv", "Downloading…");
  const file = await download("history.csv", {ms: 300000, read: response => response.blob()});
  if (file) make("a", [], {href: URL.createObjectURL(file), download: "tableside.csv"}).click();
  else tell("The download was cut off, so nothing was saved.");
  put("csv", "Download all as CSV");
  $("csv").disabled = false;
}

$("standings").ontoggle = () => $("standings").open && loadStandings();
$("history").ontoggle = () => $("history").open ? loadHistory() : past.games.splice(GAMES_A_REPLY);
$("older").onclick = () => loadHistory(true);
$("removed").onclick = () => {
  $("removed").setAttribute("aria-pressed", showsRemoved = !showsRemoved);
  past = {games: [], count: 0};
  fill("past", null, () => []);
  loadHistory();
};
$("csv").onclick = saveCsv;
