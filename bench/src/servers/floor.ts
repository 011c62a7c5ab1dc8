// The least that a durable Socket.IO server can do: store a move, then tell the room.
import { createServer } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import pg from 'pg';
import { Server } from 'socket.io';

interface Move {
  readonly room: string;
  readonly seq: number;
  readonly body: string;
  readonly committed: () => void;
}

// As Parlour sets it.
setFlagsFromString('--heap-growing-percent=100');

const database = new pg.Client(process.env.DATABASE_URL);
await database.connect();
await database.query('CREATE TABLE moves (room text, seq int, body text, PRIMARY KEY (room, seq))');

let waiting: Move[] = [];
let writing = false;

/** One insert at a time. What arrives meanwhile shares the next one's commit. */
async function write(): Promise<void> {
  const batch = waiting;
  waiting = [];
  await database.query({
    name: 'append',
    text: 'INSERT INTO moves SELECT * FROM json_to_recordset($1) AS (room text, seq int, body text)',
    values: [JSON.stringify(batch)],
  });
  for (const move of batch) move.committed();
  writing = false;
  writeSoon();
}

function writeSoon(): void {
  if (writing || waiting.length === 0) return;
  writing = true;
  setImmediate(write);
}

const heads = new Map<string, number>();
const http = createServer();
const io = new Server(http, { serveClient: false });

io.on('connection', (socket) => {
  const room = String(socket.handshake.query.room);
  void socket.join(room);
  socket.emit('view', { rev: heads.get(room) ?? 0 });
  socket.on('act', (frame: { action: object }, acknowledge: (ack: object) => void) => {
    const seq = (heads.get(room) ?? 0) + 1;
    heads.set(room, seq);
    const committed = (): void => {
      const ops = [
        { op: 'replace', path: '/table/turn', value: seq },
        { op: 'add', path: '/table/log/-', value: frame.action },
      ];
      io.to(room).emit('patch', { rev: seq, ops });
      acknowledge({ ok: true });
    };
    waiting.push({ room, seq, body: JSON.stringify(frame), committed });
    writeSoon();
  });
});

http.listen(Number(process.env.PORT), process.env.HOST, () => console.log('The floor is ready.'));
