import { connect } from 'node:net';
import { readBoards } from '@parlour/dividend/files';
import { pick, type Chance } from '@parlour/engine';
import { errorSchema, ROUTES, type Route } from '@parlour/protocol';
import { harmedBoards } from './bad-files';
import { junk, junkBytes, junkSegment, junkText, mangle, mangleBytes, misfit } from './junk';
import { junkHeader, oneIn, oneOf, toJson } from './junk';
import { quote, type Answer, type Lane, type Probe, type Request } from './lane';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
const JSON_TYPE = 'application/json';
const TYPES = ['text/plain', 'multipart/form-data', `${JSON_TYPE}; charset=utf-16`, '', ';', '*/*'];
const PAGES = ['/r/:code', '/r/:code/table', '/review/:id', '/_next/:file', '/:page'];
const PLACES: readonly Pick<Route, 'method' | 'url'>[] = [
  ...Object.values(ROUTES).filter(({ url }) => url !== ROUTES.openapi.url),
  ...PAGES.map((url) => ({ method: 'GET' as const, url })),
];
const BODY_BYTES = 16 * 1024;

function isErrorBody(text: string): boolean {
  try {
    return errorSchema.safeParse(JSON.parse(text)).success;
  } catch {
    return false;
  }
}

/** Whatever could change something must be refused, with a code and a message. */
function judge(request: Request, answer: Answer): string | null {
  const { status, text } = answer;
  // A server that will not read a body may hang up before all of it is sent.
  const cutOff = status === 0 && Buffer.byteLength(request.body ?? '') > BODY_BYTES;
  const refused = status >= 400 && status < 500;
  const page = request.method === 'GET' && text.startsWith('<');
  const fine = refused ? page || isErrorBody(text) : request.method === 'GET' && status === 200;
  return fine || cutOff
    ? null
    : `${quote(answer)} for ${quote({ ...request, body: undefined })} ${quote(request.body ?? '')}`;
}

function wrongRoom(chance: Chance): object {
  return oneOf<object>(
    chance,
    () => ({ game: oneIn(chance, 2) ? junkText(chance) : misfit(chance) }),
    () => ({ game: 'clue', name: pick(chance, [misfit(chance), '\0', '\ud800', 'n'.repeat(21)]) }),
    () => ({
      game: 'dividend',
      settings: { [pick(chance, ['seconds', 'tough'])]: misfit(chance) },
    }),
    () => ({ game: 'clue', settings: { [`x${junkText(chance)}`]: junk(chance) } }),
  );
}

function bodyFor(chance: Chance, url: string, seat: string): Uint8Array | string {
  const makesRoom = url === ROUTES.createRoom.url;
  const fields = makesRoom ? wrongRoom(chance) : mangle(chance, { name: 'Ed', seat, secret: 'x' });
  return oneOf<Uint8Array | string>(
    chance,
    () => toJson(fields),
    () => toJson(fields),
    () => toJson(junk(chance)),
    () => mangleBytes(chance, toJson({ name: 'Ed', seat })),
    () => junkBytes(chance),
  );
}

/** No room here takes a new seat or a claim, and no token sent is good for what is asked. */
function wrongRequest(lane: Lane): Request {
  const { chance } = lane;
  const { code, token, view } = lane.anySender();
  const { url, method: usual } = pick(chance, PLACES);
  const method = oneIn(chance, 6) ? pick(chance, METHODS) : usual;
  const segment = (name: string): string => {
    if (oneIn(chance, 4)) return junkSegment(chance);
    return { ':code': code, ':number': String(chance.below(3)) }[name] ?? junkSegment(chance);
  };
  const path = url.replace(/:\w+/g, segment) + (oneIn(chance, 8) ? `?${junkSegment(chance)}` : '');
  const powerless = token && !view.me?.host && url !== ROUTES.transfer.url && oneIn(chance, 2);
  const odd = pick(chance, ['accept-encoding', 'range', 'x-forwarded-for', 'origin', 'if-match']);
  return {
    method,
    path,
    headers: {
      authorization: `Bearer ${powerless ? token : junkSegment(chance)}`,
      'content-type': oneIn(chance, 5) ? pick(chance, TYPES) : JSON_TYPE,
      [odd]: junkHeader(chance),
    },
    body: method === 'GET' ? undefined : bodyFor(chance, url, pick(chance, view.room.seats).id),
  };
}

export const refusedRequest: Probe = async (lane) => {
  const request = wrongRequest(lane);
  return judge(request, await lane.request(request));
};

/** The host's own upload: to a room that must not change, unless the file can still be read. */
export const harmedUpload: Probe = async (lane) => {
  const { senders, scratch } = lane.scene;
  const host = pick(
    lane.chance,
    senders.filter(({ view }) => view.me?.host),
  );
  const body = harmedBoards(lane.chance);
  const readable = 'boards' in (await readBoards(body));
  const { code, token } = readable ? { ...scratch.players[0], code: scratch.code } : host;
  const headers = { authorization: `Bearer ${token}` };
  const request = { method: 'POST', path: `/api/rooms/${code}/boards`, headers, body };
  const answer = await lane.request(request);
  return readable && answer.status === 200 ? null : judge(request, answer);
};

/** Bytes that are not quite HTTP. */
export const brokenHttp: Probe = (lane) => {
  const { chance, scene } = lane;
  const { code } = lane.anySender();
  const host = `Host: ${oneIn(chance, 2) ? 'localhost' : junkSegment(chance)}`;
  const upgrade = 'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13';
  const text = pick(chance, [
    `GET /r/${code} HTTP/1.1\r\n${host}\r\n\r\n`,
    `GET /api/rooms/${code}/link HTTP/1.1\r\n${host}\r\n\r\n`,
    `POST /api/rooms/${code}/seats HTTP/1.1\r\n${host}\r\nContent-Type: ${JSON_TYPE}\r\n` +
      `${pick(chance, ['Content-Length: 9', 'Transfer-Encoding: chunked'])}\r\n\r\n2\r\n{}\r\n0\r\n\r\n`,
    `GET ${pick(chance, ['/socket.io/?EIO=4&transport=websocket', '/'])} HTTP/1.1\r\n${host}\r\n${upgrade}\r\n\r\n`,
  ]);
  const bytes = oneIn(chance, 4) ? text : mangleBytes(chance, text);
  const { hostname, port } = new URL(scene.origin);
  return new Promise((resolve) => {
    let answer = '';
    connect(Number(port), hostname)
      .on('data', (chunk) => (answer += chunk.toString()))
      .on('error', () => undefined)
      .on('close', () =>
        resolve(/^HTTP\/1\.\d 5/m.test(answer) ? `${quote(answer)} for ${quote(bytes)}` : null),
      )
      .end(bytes);
  });
};
