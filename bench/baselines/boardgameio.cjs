// boardgame.io, in memory, with its undo history off.
const { ActivePlayers } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");
const { deal, move, view, announce } = require("./game.cjs");

const game = {
  name: "game",
  disableUndo: true,
  setup: () => deal(0),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { move: ({ G, playerID }) => void move(G, Number(playerID)) },
  playerView: ({ G, playerID }) => view(G, Number(playerID)),
};

const { app } = Server({ games: [game], origins: false });
const http = app.listen(0, "127.0.0.1", () => announce(http));
