// Plays Clue against two bots, with nothing but fetch, Socket.IO and a JSON Patch library.
//   node examples/play-clue.mjs http://localhost:3000
import { setTimeout as delay } from 'node:timers/promises';
import { applyPatch } from 'rfc6902';
import { io } from 'socket.io-client';

const server = process.argv[2] ?? 'http://localhost:3000';
const PASSING = ['unavailable', 'rate-limited'];
const any = (items) => items[Math.floor(Math.random() * items.length)];

const answer = await fetch(new URL('/api/rooms', server), {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ game: 'clue', name: 'Example', settings: { botSeconds: 0 } }),
});
const room = await answer.json();
if (!answer.ok) throw new Error(room.message);
console.log(`Watch at ${room.url}/table`);

const socket = io(server, { query: { room: room.code }, auth: { token: room.token } });
let rev = null;
let view = null;
let onChange = () => {};

// Every connection begins with the whole view. Patches then keep it up to date.
socket.on('view', (frame) => {
  ({ rev, view } = frame);
  onChange();
});
socket.on('patch', (frame) => {
  if (frame.rev !== rev + 1) return void socket.emit('sync');
  rev = frame.rev;
  applyPatch(view, frame.ops);
  onChange();
});

// Socket.IO redials a broken line by itself, but not after a refusal or when the server hangs up.
socket.on('connect_error', ({ data }) => {
  if (data && !PASSING.includes(data.code)) throw new Error(data.message);
  if (!socket.active) setTimeout(() => socket.connect(), 1000);
});
socket.on('disconnect', (reason) => reason === 'io server disconnect' && socket.connect());

/** Sends an action until it is answered. Its id makes it count once, however often it is sent. */
async function act(action) {
  const frame = { id: crypto.randomUUID(), turn: view.table?.turn, action };
  for (;;) {
    const ack = await socket
      .timeout(5000)
      .emitWithAck('act', frame)
      .catch(() => ({ ok: false, code: 'unavailable' }));
    if (ack.ok || ack.code === 'stale') return;
    if (!PASSING.includes(ack.code)) throw new Error(ack.message);
    await delay(500);
  }
}

/** `me.can` lists the actions that would succeed now, so a client needs no rules of its own. */
function choose({ room: { seats }, table, me }) {
  const can = (type) => me.can.includes(type);
  if (!table) return seats.length < 3 ? { type: 'add-bot', level: 'sleuth' } : { type: 'start' };
  if (can('show')) return { type: 'show', card: any(me.showable) };
  if (can('roll')) return { type: 'roll' };
  if (can('move')) return { type: 'move', to: any(me.destinations) };
  if (can('suggest')) {
    const [suspect, weapon] = [table.tokens, table.weapons].map((all) => any(Object.keys(all)));
    return { type: 'suggest', suspect, weapon };
  }
  return can('end') ? { type: 'end' } : null;
}

while (view?.room.status !== 'finished') {
  const action = view && choose(view);
  await (action ? act(action) : new Promise((resolve) => (onChange = resolve)));
}
const { winner, solution } = view.table;
console.log(`${view.room.names[winner]} won. The envelope held ${solution.join(', ')}.`);
socket.close();
