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
    if (!page) return say(t("The history did not arrive"));
    games.push(...page.games);
  } while (games.length < wanted && page.games.length === GAMES_A_REPLY);
  past = {games, count: page.count};
  showHistory();
}

function showHistory() {
  const none = showsRemoved ? t("No removed games.") : t("No finished games yet.");
  fill("past", [past, isByScore, showsRemoved, state.view_only], () => past.count ? past.games.map(pastGame) : make("p", none));
  $("older").hidden = past.games.length >= past.count;
}

function reloadPast() {
  if ($("history").open) loadHistory();
  if ($("standings").open) loadStandings();
}

const captionOf = game => `${titleOf(game)}, ${game.date ? shownDate(game.date) : t("no date")}`;

async function changePast(game, values, done, route = "past") {
  const reply = await change(route, {past: game.id, ...values});
  if (reply) say(done);
  reloadPast();
  return reply;
}

function pastGame(game) {
  const notes = nodes([game.ended_early && t("Ended early."), game.ignored && t("Left out of the standings.")]).join(" ");
  const mend = !state.view_only && !showsRemoved && (cell => askForScore(game, cell));
  const actions = showsRemoved ? sender(t("Put it back"), () => changePast(game, {removed: false}, t("It is back in the history")))
    : sender(t("Change this game"), () => askWhatToChange(game));
  return make("article", [
    make("h2", captionOf(game)),
    notes && make("p", notes, {className: "faint"}),
    sheet(game, mend),
    !state.view_only && make("div", actions, {className: "quiet"}),
  ]);
}

// The game's own, besides its scores. Those that have `ask` are the answers to a question that is still open.
const correctionsOf = game => !game.scores_only && pieceOf(game).corrections?.(game).filter(Boolean) || [];
const answerOf = game => ({route, label, body}) => [label, () => changePast(game, body, t("Corrected"), route)];

// As on the device, a correction that can be read two ways is asked about at once.
async function askWhatWasMeant({id}, {round}) {
  await loadHistory();
  const game = past.games.find(game => game.id === id);
  const open = game ? correctionsOf(game).filter(move => move.ask && move.body.round === round) : [];
  if (open.length && !question) ask({title: open[0].ask, outlastsTheGame: true, answers: open.map(answerOf(game))});
}

function askWhatToChange(game) {
  const ignored = !game.ignored, done = ignored ? t("It is left out of the standings") : t("It counts in the standings");
  ask({title: captionOf(game), outlastsTheGame: true, answers: [
    ...correctionsOf(game).map(answerOf(game)),
    [t("Set its date"), () => askForDate(game)],
    [ignored ? t("Leave it out of the standings") : t("Count it in the standings"), () => changePast(game, {ignored}, done)],
    [t("Remove it"), () => changePast(game, {removed: true}, t("It is now under Removed games"))],
  ]});
}

function askForDate(game) {
  const fields = fieldSet([{name: "date", label: t("When it ended"), date: game.date}]);
  const set = () => fields.read().date ? changePast(game, fields.read(), t("The date is set")) : say(t("Choose a day and a time"));
  ask({title: captionOf(game), outlastsTheGame: true, elements: fields.elements, answers: [[t("Set the date"), set]]});
}

// With the game's own form, so that its rules score it again, unless only its scores were kept.
function askForScore(game, cell) {
  const own = !game.scores_only && pieceOf(game).score?.(game, cell), was = pointsIn(cell, game);
  const score = own || {
    question: game.scores_only && t("Only this game’s scores were kept, so only the totals are corrected. No rule is applied again."),
    fields: [{name: "points", label: t("Points"), lowest: -99999, highest: 99999}],
  };
  const fields = scoreFields(score, game, cell);
  const correct = async values => {
    const reply = await changePast(game, {...values, seat: cell.seat, round: cell.round ?? (own ? null : 1), was}, t("Corrected"), score.route);
    if (reply && pieceOf(game).corrections) askWhatWasMeant(game, cell);
    return reply;
  };
  const submit = () => {
    const values = {...score.body, ...fields.read()}, title = score.sure?.(values);
    return title ? ask({title, outlastsTheGame: true, answers: [[t("Yes"), () => correct(values)]]}) : correct(values);
  };
  ask({
    title: t("{score} in {game}", {score: scoreOf(sideName(cell.seat, game), cell), game: captionOf(game)}),
    outlastsTheGame: true,
    elements: [score.question && make("p", score.question, {className: "faint"}), ...fields.elements],
    answers: [[t("Correct it"), submit]],
  });
}

const PERIODS = {tonight: t("Tonight"), month: t("Month"), all: t("All time")};
let standingsLoad = 0, period = "tonight", takesMore = false;

function showPeriod(name, more) {
  [period, takesMore] = [name, more];
  loadStandings();
}

const ranked = ({rank, name}) => [name, " ", make("small", ordinal(rank))];

const league = rows => [
  make("h2", t("League")),
  make("p", t("The share of opponents that each finished ahead of, in all games. A tie counts as half."), {className: "faint"}),
  table([t("Player"), tc("column", "Played"), tc("column", "Won"), tc("column", "Ahead of")],
    rows.map(row => [ranked(row), row.played, row.won, percent(row.percent_ahead, 1)])),
];

const standings = game => [
  make("h2", titleOf(game)),
  table([t("Player"), tc("column", "Played"), tc("column", "Won"), tc("column", "Best"), tc("column", "Avg")], game.rows.map(row =>
    [ranked(row), row.played, [row.won, make("small", percent(row.percent_won))], row.best ?? "–", row.average === null ? "–" : decimal(row.average)])),
];

async function loadStandings() {
  fill("periods", period, () => Object.entries(PERIODS).map(([name, label]) =>
    button(label, () => showPeriod(name, false), {"aria-pressed": name === period})));
  const load = ++standingsLoad, reply = await download(`standings?period=${period}${takesMore ? "&more=1" : ""}`);
  if (load !== standingsLoad) return;
  const games = reply?.games.filter(game => game.rows.length), out = reply?.left_out;
  const more = takesMore ? [make("p", t("Games with no sure date are included.")), button(t("Leave them out"), () => showPeriod(period, false))]
    : out > 0 && [
      make("p", tn("{n} game has no sure date, and may belong here.", "{n} games have no sure date, and may belong here.", out)),
      button(tn("Take it in", "Take them in", out), () => showPeriod(period, true)),
    ];
  fill("ranks", [reply, takesMore], () => [
    make("div", more, {className: "quiet"}),
    reply?.league?.length > 0 && league(reply.league),
    games?.length ? games.map(standings)
      : make("p", games ? t("No finished games by anyone with a name.") : t("The standings did not arrive.")),
  ]);
}

// Fetched whole before it is saved, so that a file that was cut off never looks like a finished one.
async function saveCsv() {
  $("csv").disabled = true;
  put("csv", t("Downloading…"));
  const file = await download("history.csv", {ms: 300000, read: response => response.blob()});
  if (file) make("a", [], {href: URL.createObjectURL(file), download: "tableside.csv"}).click();
  else tell(t("The download was cut off, so nothing was saved."));
  put("csv", t("Download all as CSV"));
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
