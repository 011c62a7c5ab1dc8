import { pick, type Chance } from '@parlour/engine';
import type { Ack } from '@parlour/protocol';
import { wrongAct } from './actions';
import { junk, junkBytes, junkHeader, junkSegment, junkText, mangleBytes } from './junk';
import { oneIn, oneOf, toJson } from './junk';
import { quote, type Probe, type Sender } from './lane';
import { RawSocket } from './raw-socket';

const EVENTS = [
  ...['connect', 'connect_error', 'disconnect', 'disconnecting', 'newListener', 'removeListener'],
  ...['error', 'message', 'view', 'patch', 'rooms', 'sync', 'act', '__proto__'],
];
const PACKETS = ['', '0', '1', '2', '3', '5', '6', '9', 'b', '4', '40', '41', '43', '44', '49'];
const PLACEHOLDER = '{"_placeholder":true,"num":0}';
/** Answered as an unknown event, by a socket that is still alive. */
const KNOCK = '["knock"]';

function isServerFault(ack: Ack): boolean {
  return !ack.ok && (ack.code === 'unavailable' || ack.reason === 'server-fault');
}

export const refusedAct: Probe = async (lane) => {
  const sender = lane.anySender();
  const json = toJson(['act', wrongAct(lane.chance, sender.view)]);
  const ack = await (await lane.socketOf(sender)).ask(json);
  return ack && !ack.ok && !isServerFault(ack) ? null : `${quote(ack)} for ${quote(json)}`;
};

/** Odd text in the places where it is stored, which PostgreSQL would refuse if it came raw. */
export const oddText: Probe = async (lane) => {
  const { chance, scene } = lane;
  const { token } = pick(chance, scene.scratch.players);
  const json = toJson([
    'act',
    { id: junkText(chance), action: { type: 'say', text: junkText(chance) } },
  ]);
  const ack = await (await lane.socketOf({ code: scene.scratch.code, token })).ask(json);
  return ack && !isServerFault(ack) ? null : `${quote(ack)} for ${quote(json)}`;
};

function strayFrames(chance: Chance, { view }: Sender): (string | Buffer)[] {
  const act = toJson(['act', wrongAct(chance, view)]);
  const event = (): string => toJson([pick(chance, EVENTS), junk(chance)]);
  const attachments = pick(chance, ['1', '2', '0', '-1', '1e9', '4294967296', 'x']);
  const placeholder = oneIn(chance, 2)
    ? PLACEHOLDER
    : toJson({ _placeholder: true, num: junk(chance) });
  return oneOf<(string | Buffer)[]>(
    chance,
    () => [`42${act}`],
    () => [`42${pick(chance, ['', '1'])}${event()}`],
    () => [`421${toJson([junk(chance), junk(chance)])}`],
    () => [`42${pick(chance, ['9'.repeat(40), '-1', '/other,', '/,1'])}${act}`],
    () => [pick(chance, PACKETS) + (oneIn(chance, 2) ? '' : toJson(junk(chance)))],
    () => [mangleBytes(chance, `421${event()}`).toString()],
    () => [junkBytes(chance)],
    () => [`45${attachments}-1["act",${placeholder}]`, junkBytes(chance)],
    () => [
      `451-1["act",{"id":"b","action":{"type":"say","text":${placeholder}}}]`,
      junkBytes(chance),
    ],
    () => [`461-1[${placeholder}]`, junkBytes(chance)],
    () => [oneIn(chance, 50) ? `42["act","${'a'.repeat(2 ** 20)}"]` : '42[]'],
  );
}

/** The server may answer these or hang up. It may not fall silent. */
export const strayFrame: Probe = async (lane) => {
  const sender = lane.anySender();
  const frames = strayFrames(lane.chance, sender);
  const asText = oneIn(lane.chance, 8);
  const socket = await lane.socketOf(sender);
  for (const frame of frames) socket.send(frame, typeof frame !== 'string' && !asText);
  const ack = await socket.ask(KNOCK);
  // A knock can overtake a packet that closes the connection, which a second one cannot.
  const again = await socket.ask(KNOCK);
  return ack?.ok || again?.ok ? `an unknown event was accepted after ${quote(frames)}` : null;
};

export const wrongHandshake: Probe = async (lane) => {
  const { chance, scene } = lane;
  const { code } = lane.anySender();
  const token = junk(chance) ?? '';
  const auth = `40${toJson({ token })}`;
  const [query, ...opening] = oneOf<[string, ...string[]]>(
    chance,
    () => [`EIO=4&room=${code}`, auth],
    () => [`EIO=4&room=${code}`, auth, auth],
    () => [`EIO=4&room=${code}`, `40/${junkSegment(chance)}x,`],
    () => [`EIO=4&room=${code}`, `42${KNOCK}`],
    () => [`EIO=4&room=${junkSegment(chance)}`, '40'],
    () => [`EIO=4&room=${code}&room=${junkSegment(chance)}&room[__proto__]=1`, '40'],
    () => [`EIO=${junkSegment(chance)}&room=${code}`, auth],
    () => [`EIO=4&room=${code}&sid=x${junkSegment(chance)}`, auth],
  );
  const socket = new RawSocket(scene.origin, query, opening);
  const greeting = await socket.greeting;
  socket.close();
  const wrong =
    typeof greeting === 'object' ? greeting.refusal === 'unavailable' : greeting === 'admitted';
  return wrong ? `${quote(greeting)} for ${quote([query, ...opening])}` : null;
};

export const strayPoll: Probe = async (lane) => {
  const { chance } = lane;
  const sender = lane.anySender();
  const packets = strayFrames(chance, sender).map((frame) =>
    typeof frame === 'string' ? frame : `b${frame.toString('base64')}`,
  );
  const body = packets.join('\x1e').slice(0, 100_000);
  const type = pick(chance, ['text/plain', 'text/plain', 'application/octet-stream']);
  const extra = pick(chance, ['', '', '&j=0', '&b64=1', `&${junkSegment(chance)}=1`]);

  const start = `/socket.io/?EIO=4&transport=polling&room=${sender.code}`;
  const headers = oneIn(chance, 4) ? { origin: `http://${junkHeader(chance)}` } : {};
  const opened = await lane.request({ method: 'GET', path: start + extra, headers });
  const path = `${start}&sid=${/sid\\?":\\?"([\w-]+)/.exec(opened.text)?.[1]}`;
  const answers = [
    opened,
    await lane.request({ method: 'POST', path, body: '40' }),
    await lane.request({ method: 'POST', path, body, headers: { 'content-type': type } }),
    await lane.request({ method: 'POST', path, body: '1' }),
  ];
  const failed = answers.find(({ status }) => status >= 500);
  return failed ? `${quote(failed)} for ${quote([extra, type, body])}` : null;
};
