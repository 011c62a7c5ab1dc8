import type { Server as HttpServer } from 'node:http';
import type { ServerEvents } from '@parlour/protocol';
import type { FastifyBaseLogger } from 'fastify';
import { Server } from 'socket.io';
import type { Addresses } from '../addresses';
import { describeFault } from '../errors';
import { Allowance, LIMITS } from '../limits';
import { BAD_TOKEN, problem, problemFor, UNAVAILABLE } from '../problems';
import type { Door, Visit } from '../rooms/door';
import type { Time } from '../time';
import {
  SocketViewer,
  type RoomSocket,
  type SocketServices,
  type Untrusted,
} from './socket-viewer';

export type SocketServer = Server<Untrusted, ServerEvents, Untrusted, Visit>;

type Connection = RoomSocket['conn'];

const HANDSHAKES_ON_A_CONNECTION = 5;
/** What Node keeps for a queued packet besides its text. */
const PACKET_OVERHEAD_BYTES = 200;
/** A connection that never names its room is dropped after this long. */
const HANDSHAKE_MILLIS = 20_000;

export function createSocketServer(http: HttpServer, addresses: Addresses): SocketServer {
  const io: SocketServer = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: LIMITS.socketBufferBytes,
    connectTimeout: HANDSHAKE_MILLIS,
    allowRequest(request, answer) {
      const allowed = addresses.isOwnOrigin(request);
      answer(allowed ? null : 'This page is from another site.', allowed);
    },
  });
  io.engine.on('connection', (connection: Connection) => {
    boundHandshakes(connection);
    boundBacklog(connection);
  });
  return io;
}

/** Socket.IO would build a socket for each CONNECT packet, and one message can hold 300,000. */
function boundHandshakes(connection: Connection): void {
  let handshakes = 0;
  connection.on('data', (packet: unknown) => {
    const connects = typeof packet === 'string' && packet.startsWith('0');
    if (connects && ++handshakes > HANDSHAKES_ON_A_CONNECTION) connection.close(true);
  });
}

async function admit(socket: RoomSocket, door: Door, addresses: Addresses): Promise<Visit> {
  const { room } = socket.handshake.query;
  const token: unknown = socket.handshake.auth.token ?? null;
  const visit = await door.enter(
    typeof room === 'string' ? room : '',
    typeof token === 'string' ? token : null,
    addresses.clientOf(socket.request),
  );
  if (token !== null && !visit.pass) throw BAD_TOKEN;

  const most = LIMITS.spectators;
  if (visit.pass || visit.room.audience.count(null) < most) return visit;
  throw problem(429, 'too-many-sockets', `This room has ${most} spectators already.`, {
    reason: 'too-many-spectators',
    params: { most },
  });
}

/** Drops a client that reads too slowly. It reconnects by itself, to one whole view. */
function boundBacklog(connection: Connection): void {
  let bytes = 0;
  connection.on('flush', () => (bytes = 0));
  connection.on('packetCreate', ({ data }: { data?: string }) => {
    if (bytes > LIMITS.backlogBytes) connection.close(true);
    bytes += (data?.length ?? 0) + PACKET_OVERHEAD_BYTES;
  });
}

/** Drops a client that sends more than its commands could need. */
function boundIntake(connection: Connection, time: Time): void {
  const allowance = new Allowance(LIMITS.intake);
  connection.on('data', (packet?: string | Buffer) => {
    if (!allowance.take(time.now(), (packet?.length ?? 0) + PACKET_OVERHEAD_BYTES))
      connection.close(true);
  });
}

export function serveSockets(
  io: SocketServer,
  services: SocketServices & { door: Door; addresses: Addresses; log: FastifyBaseLogger },
): void {
  const { door, addresses, log } = services;
  if (services.rateLimits) {
    io.engine.on('connection', (connection: Connection) => boundIntake(connection, services.time));
  }
  io.use((socket, next) => {
    admit(socket, door, addresses).then(
      (visit) => {
        socket.data = visit;
        next();
      },
      (error: unknown) => {
        const known = problemFor(error);
        if (!known) log.error({ fault: describeFault(error) }, 'A handshake failed');
        const { body } = known ?? UNAVAILABLE;
        next(Object.assign(new Error(body.message), { data: body }));
      },
    );
  });

  io.on('connection', (socket) => {
    try {
      new SocketViewer(socket, services).begin();
    } catch (error) {
      log.error({ fault: describeFault(error) }, 'A connection failed');
      socket.disconnect(true);
    }
  });
}
