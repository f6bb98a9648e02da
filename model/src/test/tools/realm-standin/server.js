#!/usr/bin/env node
// A stand-in for Redwood's Director, Realm Frontend and sidecar on the official Socket.IO server.
// It speaks only the protocol that docs/realms.md assumes, keeps its data in memory and listens on loopback only.
//
//   cp -r realm-standin DIR && cd DIR && npm install
//   node server.js PERSISTENCE_FOLDER [--port 3001] [--online CHARACTER_ID] [--drop-ack EVENT] [--strict] [--maintenance]
//
// The Director is on PORT, the Realm on PORT+10, the sidecar on PORT+19. Log in as admin / standin,
// who owns characters 000 to 002. --drop-ack carries an event out and never answers it.
// --strict is Redwood as its 5.0 docs describe it: searches never show who is online, password logins are
// switched off for players, logins are limited, and global data needs a playerId.
// --lock-creator-data drops a client's changes to characterCreatorData without an error, as a realm can be set to.
// Each event that changes data is printed as one JSON line.
const fs = require("fs");
const http = require("http");
const path = require("path");
const { randomUUID } = require("crypto");
const { parseArgs } = require("util");
const { Server } = require("socket.io");

const { values: options, positionals: [folder] } = parseArgs({
  allowPositionals: true,
  options: { port: { type: "string", default: "3001" }, online: { type: "string" }, "drop-ack": { type: "string" },
    strict: { type: "boolean" }, maintenance: { type: "boolean" }, "lock-creator-data": { type: "boolean" } },
});
const port = Number(options.port);
const ADMIN = "player-admin";
const STAMPS = { createdAt: "2026-01-31T12:00:00.000Z", updatedAt: "2026-03-01T18:30:00.000Z" };

function readAll(kind) {
  return fs.readdirSync(path.join(folder, kind)).sort().flatMap((name) => {
    const bytes = fs.readFileSync(path.join(folder, kind, name));
    try {
      return [JSON.parse(bytes[0] === 0xff ? bytes.toString("utf16le", 2) : bytes.toString())];
    } catch {
      return [];
    }
  });
}

const characters = readAll("Characters").map(({ characterId, lastLocation, ...saved }, index) => ({
  ...saved, ...STAMPS, playerId: index < 3 ? ADMIN : saved.playerId, redwoodData: lastLocation ? { lastLocation } : {},
}));
const [map] = readAll("Maps");
const globalData = [{ id: 1, description: "Launch", data: { motd: "Welcome", xpMultiplier: 1 } }];
const loginToken = randomUUID();
const realmTokens = new Set();
const blobs = new Map();
let logins = [];

const refuse = (message) => { throw new Error(message); };
const need = (request, ...names) => names.forEach((name) => request?.[name] ?? refuse(`${name} is a required field`));
const asAdmin = (socket, id) => (socket.data.known && id === ADMIN) || refuse("Not authenticated");
const ownCharacter = (id) => characters.find((c) => c.id === id && c.playerId === ADMIN) ?? refuse("Character not found");

function playerState(character) {
  const realm = { realmName: "Default", proxyId: "proxy1", zoneName: "town", shardName: "Alpha", characterId: options.online };
  const playing = !options.strict && characters.some((c) => c.id === options.online && c.playerId === character.playerId);
  return { playerId: character.playerId, nickname: character.name, friendshipState: "", onlineState: playing ? { realm } : null };
}

const director = {
  "player:login:username"(request, socket) {
    need(request, "username", "secret", "provider");
    if (options.strict) {
      logins = [...logins.filter((time) => time > Date.now() - 300_000), Date.now()];
      if (logins.length > 10) refuse("Too many attempts");  // the real wording is not known
      if (!request.bypassProviderCheck) refuse("Invalid provider");
    }
    const byPassword = request.username === "admin" && request.secret === "standin";
    const byToken = request.username === ADMIN && request.secret === loginToken;
    if (!byPassword && !byToken) refuse("Invalid username or password");
    socket.data.known = true;
    return { playerId: ADMIN, token: loginToken, nickname: "Admin" };
  },
  "realm:list"(request, socket) {
    asAdmin(socket, request?.playerId);
    return { realms: [{ id: "realm1", ...STAMPS, name: "Default", uri: `ws://127.0.0.1:${port + 10}`, listed: true, secret: "realm-secret" }] };
  },
  "realm:auth:player:connect:client-to-director"(request, socket) {
    asAdmin(socket, request?.playerId);
    if (request.realmId !== "realm1") refuse("Realm not found");
    const token = randomUUID();
    realmTokens.add(token);
    return { token };
  },
  "director:players:search:id"(request, socket) {
    asAdmin(socket, request?.id);
    const character = characters.find((c) => c.playerId === request.targetPlayerId);
    return { player: character ? playerState(character) : null };
  },
  "director:players:search:name"(request, socket) {
    asAdmin(socket, request?.playerId);
    need(request, "searchText", "includePartial");
    const matches = (c) => (request.includePartial ? c.name.includes(request.searchText) : c.name === request.searchText);
    return { players: characters.filter(matches).map(playerState) };
  },
  "director:global-data:get:latest"(request) {
    if (options.strict) need(request, "playerId");
    return { id: 1, data: { maintenance: false } };
  },
};

const realm = {
  "realm:auth:player:connect:client-to-realm"(request, socket) {
    if (options.maintenance) refuse("Realm is in maintenance: Back soon");
    if (request?.playerId !== ADMIN || !realmTokens.delete(request.token)) refuse("Invalid token");
    socket.data.known = true;
    return {};
  },
  "realm:characters:list"(request, socket) {
    asAdmin(socket, request?.playerId);
    return { characters: characters.filter((c) => c.playerId === ADMIN && (request.includeArchived || !c.archivedAt)) };
  },
  "realm:characters:get"(request, socket) {
    asAdmin(socket, request?.id);
    const wanted = request.characterIdOrName;
    return { character: characters.find((c) => c.id === wanted || c.name === wanted) ?? refuse("Character not found") };
  },
  "realm:characters:set:client"(request, socket) {
    asAdmin(socket, request?.playerId);
    const character = ownCharacter(request.characterId);
    character.name = request.name ?? character.name;
    if (!options["lock-creator-data"]) character.characterCreatorData = request.characterCreatorData ?? character.characterCreatorData;
    character.updatedAt = new Date().toISOString();
    return { character };
  },
  "realm:characters:archive"(request, socket) {
    asAdmin(socket, request?.id);
    need(request, "archived");
    ownCharacter(request.characterId).archivedAt = request.archived ? new Date().toISOString() : null;
    return {};
  },
  "realm:servers:list-proxies"(request, socket) {
    asAdmin(socket, request?.playerId);
    need(request, "privateProxyReferences");
    return { proxies: [{ id: "proxy1", ...STAMPS, endedAt: null, name: "Overworld", modeId: "rpg", mapId: null,
      continuousPlay: true, maxPlayersPerShard: 50, data: map.data, region: "local", startOnBoot: true, zones: "town,mines",
      public: true, proxyEndsWhenCollectionEnds: false, currentPlayers: options.online ? 1 : 0, hasPassword: false,
      activeCollectionId: options.online ? "collection1" : null }] };
  },
  "realm:global-data:get:latest"(request) {
    if (options.strict) need(request, "playerId");
    return { id: globalData.at(-1).id, data: globalData.at(-1).data };
  },
  "realm:global-data:get:history"(request, socket) {
    asAdmin(socket, request?.playerId);
    return { history: globalData };
  },
  "realm:global-data:create"(request, socket) {
    asAdmin(socket, request?.playerId);
    need(request, "data", "description");
    globalData.push({ id: globalData.length + 1, description: request.description, data: request.data });
    return {};
  },
};

const sidecar = {
  "realm:blobs:put"(request) {
    need(request, "id", "key", "blob");
    if (!/^[A-Za-z0-9_\-./]{1,255}$/.test(request.key) || !Buffer.isBuffer(request.blob)) refuse("Invalid blob");
    blobs.set(request.key, request.blob);
    return {};
  },
  "realm:blobs:get": (request) => ({ blob: blobs.get(request?.key) ?? refuse("Blob not found") }),
  "realm:servers:session:persistence:initial-load": () => ({
    data: map.data,
    zoneData: map.zoneData,
    items: map.persistentItems.map(({ id, typeId, transform, data }) => (
      { state: { id, typeId, destroyed: false, zoneName: "town" }, movement: { transform }, data })),
  }),
  "realm:servers:session:persistence:update-zone"(request) {
    need(request, "persistentItems");
    map.data = request.data ?? map.data;
    map.zoneData = request.zoneData ?? map.zoneData;
    for (const item of request.persistentItems) {
      need(item, "id", "typeId");
      const known = map.persistentItems.find(({ id }) => id === item.id);
      if (known) Object.assign(known, item);
      else map.persistentItems.push(item);
    }
  },
  "realm:servers:session:sync:batch"(request, socket) {
    need(request, "items");
    for (const { id, movement, data } of request.items) {
      if (movement) socket.broadcast.emit("realm:servers:session:sync:movement", { id, movement });
      if (data) socket.broadcast.emit("realm:servers:session:sync:data", { id, data });
    }
  },
};

function serve(listenOn, routes) {
  const server = http.createServer();
  new Server(server).on("connection", (socket) => {
    for (const [event, route] of Object.entries(routes)) {
      socket.on(event, (...args) => {
        const ack = typeof args.at(-1) === "function" ? args.pop() : () => {};
        try {
          const reply = route(args[0], socket);
          if (/set:client|archive|create|update-zone|batch/.test(event)) console.log(JSON.stringify({ event, request: args[0] }));
          if (reply && event !== options["drop-ack"]) ack({ error: "", ...reply });
        } catch (error) {
          ack({ error: error.message });
        }
      });
    }
  });
  return new Promise((listening) => server.listen(listenOn, "127.0.0.1", listening));
}

Promise.all([serve(port, director), serve(port + 10, realm), serve(port + 19, sidecar)]).then(() => console.log("ready"));
