// A bare socket.io server, in memory, that encodes each view once for each role.
const http = require("node:http").createServer();
const io = new (require("socket.io").Server)(http);
const { deal, move, view, announce } = require("./game.cjs");

const tables = new Map();

io.on("connection", (socket) => {
  socket.on("sync", (id, player) => {
    if (!tables.has(id)) tables.set(id, deal(0));
    const table = tables.get(id);
    socket.join(`${id}:${player < 2}`);
    socket.emit("view", view(table, player));
    socket.on("move", () => {
      move(table, player);
      io.to(`${id}:true`).emit("view", view(table, 0));
      io.to(`${id}:false`).emit("view", view(table, 2));
    });
  });
});

http.listen(0, "127.0.0.1", () => announce(http));
