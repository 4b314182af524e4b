// The standings, the history and its download.
let pastCount = 0, pastLoad = 0;

// Of loads that overlap, only the last counts.
async function loadHistory(skip) {
  const load = ++pastLoad, page = await download("history?skip=" + skip);
  if (load !== pastLoad) return;
  if (!page) return say("The history did not arrive");
  if (!skip) $("past").replaceChildren(page.count ? "" : make("p", "No finished games yet."));
  $("past").append(...page.games.flatMap(game => [make("h2", `${titleOf(game)}, ${game.date || "no date"}`), sheet(game)]));
  pastCount = skip + 10;
  $("older").hidden = pastCount >= page.count;
}

const PERIODS = {tonight: "Tonight", month: "Month", all: "All time"};
let standingsLoad = 0, period = "tonight";

async function loadStandings() {
  fill("periods", period, () => Object.entries(PERIODS).map(([name, label]) =>
    make("button", label, {"aria-pressed": name === period, onclick: () => { period = name; loadStandings(); }})));
  const load = ++standingsLoad, reply = await download("standings?period=" + period);
  if (load !== standingsLoad) return;
  const games = reply?.games.filter(game => game.rows.length);
  const row = ({rank, name, played, won, percent_won}) => [[name, " ", make("small", ordinal(rank))], played, won, percent_won + "%"];
  $("ranks").replaceChildren(...games?.length
    ? games.flatMap(game => [make("h2", titleOf(game)), table(["Player", "Played", "Won", "Share"], game.rows.map(row))])
    : [make("p", games ? "No finished games by anyone with a name." : "The standings did not arrive.")]);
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
$("history").ontoggle = () => $("history").open && loadHistory(0);
$("older").onclick = event => event.detail > 1 || loadHistory(pastCount);
$("csv").onclick = saveCsv;
