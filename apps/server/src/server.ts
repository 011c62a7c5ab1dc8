import { randomUUID } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import type { Chance } from '@parlour/engine';
import { enlist, KEY_MILLIS } from '@parlour/room';
import type { FastifyInstance } from 'fastify';
import { Addresses } from './addresses';
import { BotPool } from './bots/pool';
import { Cluster, HEARTBEAT_MILLIS } from './cluster/cluster';
import type { Config } from './config';
import { describeFault, Unavailable } from './errors';
import type { Registration } from './games/registration';
import { REGISTRY } from './games/registry';
import { createApp, type LogSink } from './http/app';
import { historyRoutes } from './http/history-routes';
import { operatorRoutes } from './http/operator-routes';
import { pageRoutes } from './http/pages';
import { roomRoutes } from './http/room-routes';
import type { HttpServices } from './http/routing';
import { seatRoutes } from './http/seat-routes';
import { uploadRoutes } from './http/upload-routes';
import { GuessLimit, LIMITS } from './limits';
import { listen } from './listen';
import { Metrics } from './metrics';
import { PATHS } from './paths';
import { Directory } from './rooms/directory';
import { Door } from './rooms/door';
import type { Minds, Peers, World } from './rooms/world';
import { cryptographicChance } from './secrets';
import { createSocketServer, serveSockets } from './sockets/socket-server';
import { Journal } from './store/journal';
import type { Store } from './store/store';
import { repeat, systemTime, type Time } from './time';
import { UploadReader } from './uploads/reader';

/** What a node is made of. Only the store has no default. */
export interface Parts {
  readonly store: Store;
  readonly registry?: readonly Registration[];
  readonly time?: Time;
  readonly chance?: Chance;
  readonly minds?: Minds;
  readonly uploadWorker?: string;
  readonly logSink?: LogSink;
  /** With `--share`. */
  readonly tunnel?: { readonly origin: string | null };
}

export interface RunningServer {
  readonly port: number;
  /** Opens a port on loopback for a tunnel to connect to, and gives it. */
  openForTunnel(): Promise<number>;
  /** Finishes the moves under way and lets every client go, to reconnect here or elsewhere. */
  close(): Promise<void>;
}

const DUE_POLL_MILLIS = 2000;
const SWEEP_MILLIS = 10_000;
const LOBBY_SWEEP_MILLIS = 60 * 60_000;
/** After a restart every lobby is empty, until its people have dialled again. */
const RECONNECT_MILLIS = 15_000;

const NO_NOTICES =
  'The database does not deliver notices, as behind a pooler in transaction mode. One node needs ' +
  'none. With several, a move reaches players on other nodes up to a second late; connect directly, ' +
  'or in session mode, to avoid that';

/** The embedded database has one node, with nobody to tell. */
const NO_PEERS: Peers = { announce: () => undefined, attend: () => undefined };

async function mountRoutes(
  app: FastifyInstance,
  services: HttpServices,
  registry: readonly Registration[],
): Promise<void> {
  roomRoutes(app, services);
  seatRoutes(app, services);
  historyRoutes(app, services, registry);
  for (const { game, upload } of registry) {
    if (!upload) continue;
    await app.register((scope, _options, done) => {
      uploadRoutes(scope, services, game.id, upload);
      done();
    });
  }
  await pageRoutes(app, PATHS.pages, services.addresses);
}

/** Starts one node. The store stays the caller's to close. */
export async function startServer(config: Config, parts: Parts): Promise<RunningServer> {
  const { store, registry = REGISTRY, time = systemTime, chance = cryptographicChance } = parts;
  const games = enlist(registry.map(({ game }) => game));
  const addresses = new Addresses(config, parts.tunnel);
  const app = await createApp(config, addresses, parts.logSink ?? process.stderr);
  const { log } = app;
  const metrics = new Metrics();
  const journal = new Journal(store, randomUUID(), log, metrics);
  const io = createSocketServer(app.server, addresses);
  const noticeSchema = await store.noticeSchema();
  const cluster =
    config.databaseUrl === null ? null : new Cluster(journal, noticeSchema === null ? null : io);
  if (cluster && noticeSchema === null) log.warn(NO_NOTICES);
  const bots = new BotPool(PATHS.botWorker, log);
  const uploads = new UploadReader(parts.uploadWorker ?? PATHS.uploadWorker, log);

  const world: World = {
    games,
    journal,
    peers: cluster ?? NO_PEERS,
    minds: parts.minds ?? bots,
    time,
    chance,
    log,
    startedAt: time.now(),
    draining: false,
  };
  const directory = new Directory(world);
  const guesses = new GuessLimit(config.rateLimits);
  const door = new Door(directory, guesses, time);
  const glances = new GuessLimit(config.rateLimits, LIMITS.glancesAtGoneRooms);
  const peephole = new Door(directory, glances, time);

  metrics.gauge('parlour_rooms', 'Rooms in memory', () => directory.size);
  metrics.gauge('parlour_sockets', 'Open sockets', () => io.sockets.sockets.size);
  if (config.metricsToken !== null) metrics.watchProcess();
  operatorRoutes(app, world, metrics, config.metricsToken);
  await mountRoutes(app, { world, directory, door, peephole, addresses, uploads }, registry);
  const { rateLimits } = config;
  serveSockets(io, { games, door, addresses, log, time, metrics, rateLimits });

  const detachAdapter =
    config.databaseUrl === null || noticeSchema === null
      ? null
      : (await import('./cluster/adapter')).attachAdapter(io, config.databaseUrl, noticeSchema);
  const stopChores: (() => void)[] = [];

  async function close(): Promise<void> {
    world.draining = true;
    for (const stop of stopChores) stop();
    await Promise.all(directory.all().map((room) => room.settled()));
    // Acknowledgements of the last moves are on their way out.
    await new Promise(setImmediate);
    await cluster?.leave().catch(() => undefined);
    addresses.entrance.close();
    // Closing the transports, unlike disconnecting, makes any Socket.IO client dial again.
    await Promise.all([io.close(), app.close()]);
    for (const room of directory.all()) room.close();
    await Promise.all([bots.close(), uploads.close(), detachAdapter?.()]);
  }

  try {
    await listen(app, config);
    const { port } = app.server.address() as AddressInfo;
    await cluster?.join(`${hostname()} ${config.host ?? '*'} ${port}`, directory);

    const every = (millis: number, chore: () => Promise<void> | void): void => {
      const onFault = (error: unknown): void => {
        if (!(error instanceof Unavailable))
          log.error({ fault: describeFault(error) }, 'A chore failed');
      };
      stopChores.push(repeat(millis, chore, onFault));
    };
    if (cluster) every(HEARTBEAT_MILLIS, () => cluster.beat());
    every(DUE_POLL_MILLIS, () => directory.wakeDue());
    stopChores.push(
      time.after(RECONNECT_MILLIS, () =>
        every(LOBBY_SWEEP_MILLIS, () => directory.removeStaleLobbies()),
      ),
    );
    every(SWEEP_MILLIS, () => directory.unloadIdle());
    every(KEY_MILLIS, () => directory.forgetOldKeys());
    for (const limit of [guesses, glances])
      every(SWEEP_MILLIS, () => limit.forgetRecovered(time.now()));
    log.info({ port, database: cluster ? 'postgresql' : 'embedded' }, 'Serving');
    return { port, openForTunnel: () => addresses.entrance.open(app.server), close };
  } catch (error) {
    await close();
    throw error;
  }
}
