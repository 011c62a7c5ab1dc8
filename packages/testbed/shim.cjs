// Preloaded into a server and its threads, to give it a machine that the tests do not have.
// Each trait holds while a file of its name is in the folder that TRAITS names.
const fs = process.getBuiltinModule('node:fs');
const { join } = process.getBuiltinModule('node:path');

const real = { ...fs };
const traitFile = (trait) => join(process.env.TRAITS, trait);
const has = (trait) => real.existsSync(traitFile(trait));
const opened = new Map();

function refuse(code) {
  throw Object.assign(new Error(`${code}: refused by the shim`), { code });
}

function refuseChange(path) {
  if (has('read-only') && String(path).startsWith(process.env.PARLOUR_DATA_DIR)) refuse('EROFS');
}

fs.accessSync = (path, mode) => {
  if (mode & fs.constants.W_OK) refuseChange(path);
  return real.accessSync(path, mode);
};

fs.openSync = (path, flags = 'r', mode) => {
  const writable = typeof flags === 'string' ? flags !== 'r' : (flags & 0b11) !== 0;
  if (writable) refuseChange(path);
  const descriptor = real.openSync(path, flags, mode);
  opened.set(descriptor, { path: String(path), writable });
  return descriptor;
};

// A full disk lets a file be overwritten, and not grow. `full` may name the files that it affects.
fs.writeSync = (descriptor, bytes, offset, length, position) => {
  const { path } = opened.get(descriptor) ?? {};
  if (path?.startsWith(process.env.PARLOUR_DATA_DIR) && has('full')) {
    const grows = (position ?? Infinity) + length > real.fstatSync(descriptor).size;
    if (grows && path.includes(real.readFileSync(traitFile('full'), 'utf8'))) refuse('ENOSPC');
  }
  return real.writeSync(descriptor, bytes, offset, length, position);
};

fs.statfsSync = (path) => ({ ...real.statfsSync(path), ...(has('full') && { bavail: 0 }) });

const syncs = real.openSync(traitFile('syncs'), 'a');
fs.fsyncSync = (descriptor) => {
  const { path, writable } = opened.get(descriptor);
  if (has('windows') && !writable) refuse('EPERM');
  while (has('stuck')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  real.writeSync(syncs, `${path}\n`);
  real.fsyncSync(descriptor);
};

if (has('hurried')) {
  const { setInterval } = globalThis;
  globalThis.setInterval = (task, millis) => setInterval(task, millis === 120_000 ? 300 : millis);
}

const { now } = Date;
Date.now = () => now() - (has('an-hour-back') ? 3_600_000 : 0);

process.getBuiltinModule('node:module').syncBuiltinESMExports();
