// A worker imports this before anything else.
import { addressOf, BUILT_INS } from './needs';

declare function importScripts(address: string): void;

function lacks(path: string): boolean {
  const step = (owner: unknown, name: string): unknown => Reflect.get(Object(owner), name);
  return path.split('.').reduce(step, self) === undefined;
}

if (Object.keys(BUILT_INS).some(lacks)) importScripts(addressOf('built-ins'));
