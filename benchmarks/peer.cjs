// A small hidden-role game on boardgame.io, in memory, for latency.py. Usage: node peer.cjs PORT
const { Server } = require("boardgame.io/server");
const { ActivePlayers } = require("boardgame.io/core");

const village = {
  name: "village",
  disableUndo: true,
  setup: ({ ctx }) => ({
    seats: ctx.playOrder.map((id) => ({ name: `Player ${id}`, alive: true })),
    cards: ctx.playOrder.map((id) => (id % 4 ? "villager" : "werewolf")),
    step: 0,
    votes: {},
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    ballot: ({ G, playerID }, choice) => void (G.votes[playerID] = choice),
    step: ({ G }, step) => void Object.assign(G, { step, votes: {} }),
  },
  playerView: ({ G, playerID }) => ({ seats: G.seats, step: G.step, votes: G.votes, card: G.cards[playerID] }),
};

Server({ games: [village], origins: false }).run({ port: { host: "127.0.0.1", port: Number(process.argv[2]) } });
