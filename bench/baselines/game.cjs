// The work that both baseline servers do: a table of eight, a move, and a view for each role.
const COLORS = ["red", "blue", "neutral"];
const MOVES_A_GAME = 30;

function deal(seq) {
  const seat = (n) => ({ team: n % 2 ? "blue" : "red", role: n < 2 ? "spymaster" : "operative" });
  return {
    seq,
    players: Array.from({ length: 8 }, (_, n) => ({
      id: `0123456789abcde${n}`,
      name: `Player ${n}`,
      ...seat(n),
      connected: true,
    })),
    cards: Array.from({ length: 25 }, (_, n) => ({
      word: `word-${n}`,
      revealed: false,
      color: COLORS[Math.floor(Math.random() * 3)],
    })),
    log: [],
  };
}

function move(table, player) {
  if (table.log.length === MOVES_A_GAME) Object.assign(table, deal(table.seq));
  const card = table.log.length % 25;
  const { id, team } = table.players[player];
  table.cards[card].revealed = true;
  table.log.push({ type: "guess", by: id, team, card, color: table.cards[card].color });
  table.seq += 1;
}

function view(table, player) {
  if (player < 2) return table;
  const cards = table.cards.map((card) => (card.revealed ? card : { ...card, color: null }));
  return { ...table, cards };
}

function announce(server) {
  console.log(`http://127.0.0.1:${server.address().port}`);
}

module.exports = { deal, move, view, announce };
