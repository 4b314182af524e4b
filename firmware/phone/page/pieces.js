// What each game declares, and its piece of the page. docs/adding-a-game.md lists what a piece may give.
const GAMES = [];

function addGame(declared) {
  GAMES.push({titles: {}, ...declared});
}

// For a game's own script, which follows its `addGame`.
function plug(piece) {
  Object.assign(GAMES[GAMES.length - 1], piece);
}

// `game` is the state, or a game from the history.
function pieceOf(game) {
  const isIts = piece => game.code ? piece.code === game.code : piece.name === game.game || piece.starts.includes(game.game);
  return GAMES.find(isIts) ?? {titles: {}, starts: []};
}

function titleOf(game) {
  const piece = pieceOf(game);
  return game.title ?? piece.titles[game.game] ?? (piece.name === game.game ? piece.title : game.game);
}

const nameOf = seat => state.players[seat].name;
const may = route => !state.view_only && state.may?.[route];
