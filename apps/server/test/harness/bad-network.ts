import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seededChance, type Chance } from '@parlour/engine';
import { onTestFinished } from 'vitest';

export const REQUEST_FATES = [
  'request dropped',
  'answer dropped',
  'answer never comes',
  'gateway error',
  'request doubled',
  'request overtaken',
] as const;
export const FRAME_FATES = ['frame dropped', 'frame delayed', 'frame doubled'] as const;

/** The length of the WebSocket frame that `bytes` begin with. None here reaches 64 KB. */
function frameLength(bytes: Buffer) {
  if (bytes.length < 4 && (bytes.length < 2 || (bytes[1] & 127) === 126)) return Infinity;
  const mask = bytes[1] & 128 ? 4 : 0;
  return mask + ((bytes[1] & 127) === 126 ? 4 + bytes.readUInt16BE(2) : 2 + (bytes[1] & 127));
}

/** Whether it is a Socket.IO event or acknowledgement. A second handshake would be no network's doing. */
function isMessage(frame: Buffer) {
  const start = (frame[1] & 127) === 126 ? 4 : 2;
  const kind =
    frame[1] & 128 ? [4, 5].map((at) => frame[start + at] ^ frame[start + at - 4]) : null;
  return /^4[23]/.test(String.fromCharCode(...(kind ?? frame.subarray(start, start + 2))));
}

/**
 * A proxy on loopback before the test's own nodes, each request and socket going to any of them.
 * It spoils the first two tries of every request, and one socket message in twelve.
 */
export async function badNetwork(ports: readonly number[], seed: number, { keys = true } = {}) {
  const [requestChance, socketChance] = [seededChance(seed), seededChance(-seed)];
  const fates = new Set<string>();
  const tries = new Map<string, number>();
  const sockets = new Set<Duplex>();
  const stragglers: (() => Promise<unknown>)[] = [];
  let unmet: string[] = [];

  /** In a drawn order, but each before any comes again. */
  function nextFate() {
    if (unmet.length === 0) unmet = [...REQUEST_FATES];
    return unmet.splice(requestChance.below(unmet.length), 1)[0];
  }

  async function relay(incoming: IncomingMessage, outgoing: ServerResponse) {
    const { method, url, headers } = incoming;
    const sent = await text(incoming);
    const body = keys || !sent ? sent : JSON.stringify({ ...JSON.parse(sent), key: undefined });
    const forward = async () => {
      const answer = await fetch(`http://127.0.0.1:${pick(requestChance, ports)}${url}`, {
        method,
        headers: { 'content-type': 'application/json', authorization: headers.authorization ?? '' },
        body: body || undefined,
      });
      return { status: answer.status, text: await answer.text() };
    };
    const count = (tries.get(url + sent) ?? 0) + 1;
    tries.set(url + sent, count);
    const fate = count <= 2 ? nextFate() : 'passed';
    fates.add(fate);

    if (fate === 'request overtaken') stragglers.push(forward);
    if (fate === 'request dropped' || fate === 'request overtaken') return outgoing.destroy();
    const [answer] = await Promise.all([forward(), fate === 'request doubled' && forward()]);
    if (fate === 'answer dropped') outgoing.destroy();
    else if (fate === 'gateway error') outgoing.writeHead(502).end('<h1>Bad Gateway</h1>');
    else if (fate !== 'answer never comes') outgoing.writeHead(answer.status).end(answer.text);
  }

  /** A stream cannot skip a frame, so one that is dropped takes the connection with it. */
  async function pipe(from: Duplex, to: Duplex, chance: Chance, greeted: boolean) {
    let bytes = Buffer.alloc(0);
    for await (const chunk of from) {
      bytes = Buffer.concat([bytes, chunk]);
      if (!greeted) {
        const head = bytes.indexOf('\r\n\r\n') + 4;
        if (head < 4) continue;
        to.write(bytes.subarray(0, head));
        [bytes, greeted] = [bytes.subarray(head), true];
      }
      while (frameLength(bytes) <= bytes.length) {
        const frame = bytes.subarray(0, frameLength(bytes));
        bytes = bytes.subarray(frame.length);
        const spoilt = isMessage(frame) && chance.below(12) === 0;
        const fate = spoilt ? pick(chance, FRAME_FATES) : 'passed';
        fates.add(fate);
        if (fate === 'frame dropped') return;
        if (fate === 'frame delayed') await sleep(chance.below(20));
        to.write(fate === 'frame doubled' ? Buffer.concat([frame, frame]) : frame);
      }
    }
  }

  const proxy = createServer((incoming, outgoing) => {
    relay(incoming, outgoing).catch(() => outgoing.destroy());
  });
  proxy.on('upgrade', ({ url, headers }, client: Duplex) => {
    const node = connect({ port: pick(socketChance, ports), host: '127.0.0.1', noDelay: true });
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    node.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    const cut = () => [client, node].forEach((end) => end.destroy());
    for (const end of [client, node]) sockets.add(end.on('error', cut));
    const chance = () => seededChance(socketChance.below(2 ** 30));
    pipe(client, node, chance(), true).then(cut, cut);
    pipe(node, client, chance(), false).then(cut, cut);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close().closeAllConnections();
  });

  return {
    origin: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    /** All that has befallen a request or a frame so far. */
    fates,
    /** Delivers the requests that their own retries overtook. */
    async catchUp() {
      for (const forward of stragglers.splice(0)) await forward();
    },
  };
}
