// A stand-in for cloudflared and for Cloudflare behind it, on loopback. It prints what the real
// program prints. A visitor's address is taken from `x-visitor`, as Cloudflare would see it.
const fs = process.getBuiltinModule('node:fs');
const http = process.getBuiltinModule('node:http');
const { connect } = process.getBuiltinModule('node:net');

const { STAND_IN: folder } = process.env;
const args = process.argv.slice(2);
const origin = new URL(args[args.indexOf('--url') + 1]);
const host = `night-${process.pid}.trycloudflare.com`;
const line = (level, text) => `2030-01-01T00:00:00Z ${level} ${text}`;
const log = (level, text) => console.error(line(level, text));
const register = () => log('INF', 'Registered tunnel connection connIndex=0');
const NOT_FOUND = 'Register tunnel error from server side error="Unauthorized: Tunnel not found"';

function forwarded({ headers }) {
  const visitor = headers['x-visitor'] ?? '203.0.113.1';
  const chain = [headers['x-forwarded-for'], visitor].filter(Boolean).join(',');
  const added = {
    'cf-connecting-ip': visitor,
    'x-forwarded-for': chain,
    'x-forwarded-proto': 'https',
  };
  return { ...headers, ...added, host };
}

log('INF', 'Subject to the Terms of Use (https://www.cloudflare.com/website-terms/)');
log('INF', 'Requesting new quick Tunnel on trycloudflare.com...');
if (fs.existsSync(`${folder}/offline`)) {
  console.error(
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host',
  );
  process.exit(1);
}

const edge = http.createServer((request, response) => {
  const options = { method: request.method, path: request.url, headers: forwarded(request) };
  const onward = http.request(origin, options, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
  );
  request.pipe(onward).on('error', () => response.destroy());
  log('ERR', `Request failed dest=https://${host}${request.url}`);
});
edge.on('upgrade', (request, socket) => {
  const onward = connect(origin.port, origin.hostname);
  const lines = Object.entries(forwarded(request)).map(([name, value]) => `${name}: ${value}`);
  onward.write([`GET ${request.url} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
  for (const end of [socket, onward]) end.on('error', () => undefined);
  socket.pipe(onward).pipe(socket);
});
edge.listen(0, '127.0.0.1', () => {
  const { pid, env } = process;
  const run = {
    pid,
    args,
    name: env.TUNNEL_NAME,
    link: `https://${host}`,
    origin: `http://127.0.0.1:${edge.address().port}`,
  };
  fs.writeFileSync(`${folder}/run.json`, JSON.stringify(run));
  log(
    'INF',
    '|  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |',
  );
  const address = line('INF', `|  https://${host}      |`);
  if (fs.existsSync(`${folder}/blocked`)) {
    // In one write, so that whoever has read the address has read the errors too.
    const errors = [NOT_FOUND, 'Failed to dial a quic connection'].map((text) => line('ERR', text));
    return console.error([address, ...errors].join('\n'));
  }
  console.error(address);
  register();
});

// The real one lingers for half a minute.
process.on('SIGTERM', () =>
  log('INF', 'Initiating graceful shutdown due to signal terminated ...'),
);
process.on('SIGUSR2', () => log('ERR', NOT_FOUND));
process.on('SIGWINCH', register);
setInterval(() => fs.existsSync(folder) || process.exit(), 200);
