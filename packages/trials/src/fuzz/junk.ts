import { pick, type Chance } from '@parlour/engine';

/** JSON that `JSON.stringify` cannot or would not write. */
class Verbatim {
  constructor(readonly json: string) {}
}

const TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', 'a\udfff', '\udc00\ud800', '\u202e', '\ufeff', '\r\n'],
  ...['__proto__', 'constructor', 'prototype', 'toString', 'hasOwnProperty', 'length'],
  ...['../..', '%', '%00', '%ff', '~1', '"', "'", '\\', '\\u0000', '$1', '$&', '{}', '<b>', '=1'],
  ...['-1', '0', '1e9', 'NaN', 'null', '99999999999999999999', '-1,-1', 'ß', 'İ', '👩‍👩‍👧‍👦'],
];
const ODD_JSON = [
  '1e999',
  '{"__proto__":{"type":"start","host":true}}',
  '{"constructor":{"prototype":{"host":true}}}',
  '{"toString":1,"valueOf":1,"toJSON":1}',
  '{"length":4294967295}',
  '{"_placeholder":true,"num":0}',
  '{"type":"Buffer","data":[0]}',
];

export function oneIn(chance: Chance, odds: number): boolean {
  return chance.below(odds) === 0;
}

export function oneOf<Value>(chance: Chance, ...makers: (() => Value)[]): Value {
  return pick(chance, makers)();
}

export function junkText(chance: Chance): string {
  if (oneIn(chance, 40)) {
    const length = pick(chance, [21, 65, 281, 4097, 17_000]);
    return `a${pick(chance, ['a', ' ', '\u0301', '😀', '\0']).repeat(length)}`;
  }
  if (oneIn(chance, 4)) {
    const units = Array.from({ length: 1 + chance.below(8) }, () => chance.below(0x10000));
    return String.fromCharCode(...units);
  }
  return pick(chance, TEXTS);
}

export function junkBytes(chance: Chance, most = 64): Buffer {
  return Buffer.from(Array.from({ length: 1 + chance.below(most) }, () => chance.below(256)));
}

function nested(chance: Chance): Verbatim {
  const depth = oneIn(chance, 30) ? pick(chance, [2500, 7000, 50_000]) : 1 + chance.below(30);
  const [open, close] = pick(chance, ['[]', ['{"a":', '}']]);
  return new Verbatim(`${open?.repeat(depth)}0${close?.repeat(depth)}`);
}

/** Never a string, a boolean, null or a whole number, so that no field of those kinds takes it. */
export function misfit(chance: Chance): unknown {
  return oneOf<unknown>(
    chance,
    () => pick(chance, [0.5, -1e-300, 1e308]),
    () => [junkText(chance)],
    () => ({ [junkText(chance)]: junkText(chance) }),
    () => new Verbatim(pick(chance, ODD_JSON)),
    () => nested(chance),
  );
}

export function junk(chance: Chance): unknown {
  return oneOf<unknown>(
    chance,
    () => junkText(chance),
    () => misfit(chance),
    () => pick(chance, [null, true, false, 0, -1, 2 ** 31, 2 ** 53, [], {}, new Verbatim('-0')]),
  );
}

/** A copy with one part, at any depth, replaced, removed, doubled or added. */
export function mangle(chance: Chance, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || value instanceof Verbatim) return junk(chance);
  const parts: [string, unknown][] = Object.entries(value);
  const at = chance.below(parts.length);
  const part = parts[at];
  const replacements: [string, unknown][] = !part
    ? [[junkText(chance), junk(chance)]]
    : oneOf<[string, unknown][]>(
        chance,
        () => [[part[0], mangle(chance, part[1])]],
        () => [[part[0], mangle(chance, part[1])]],
        () => [[part[0], junk(chance)]],
        () => [],
        () => [part, [junkText(chance), oneIn(chance, 2) ? part[1] : junk(chance)]],
      );
  parts.splice(at, 1, ...replacements);
  return Array.isArray(value) ? parts.map(([, item]) => item) : Object.fromEntries(parts);
}

/** A copy that is cut short, or has a stretch overwritten, inserted, removed or repeated. */
export function mangleBytes(chance: Chance, original: Uint8Array | string): Buffer {
  const bytes = Buffer.from(original);
  const at = chance.below(bytes.length);
  const end = at + 1 + chance.below(12);
  const [before, stretch, after] = [
    bytes.subarray(0, at),
    bytes.subarray(at, end),
    bytes.subarray(end),
  ];
  const mangled = Buffer.concat(
    oneOf<Uint8Array[]>(
      chance,
      () => [before],
      () => [before, after],
      () => [before, junkBytes(chance, 12), after],
      () => [before, Buffer.alloc(stretch.length, pick(chance, [0, 0xff, 0x22])), after],
      () => [before, Buffer.from(junkText(chance)), stretch, after],
      () => [before, Buffer.alloc(stretch.length * (2 + chance.below(40)), stretch), after],
    ),
  );
  return oneIn(chance, 3) ? mangleBytes(chance, mangled) : mangled;
}

export function toJson(value: unknown): string {
  if (value instanceof Verbatim) return value.json;
  if (Array.isArray(value)) return `[${value.map(toJson).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  const fields = Object.entries(value).filter(([, part]) => part !== undefined);
  return `{${fields.map(([key, part]) => `${JSON.stringify(key)}:${toJson(part)}`).join()}}`;
}

/** Fit to stand in an address, though not always rightly escaped. */
export function junkSegment(chance: Chance): string {
  const text = junkText(chance).slice(0, 300);
  if (/^[!-~]*$/.test(text) && oneIn(chance, 2)) return text;
  return Buffer.from(text).toString('hex').replace(/../g, '%$&');
}

/** Fit to stand in a header, where bytes above 127 are allowed and read as Latin-1. */
export function junkHeader(chance: Chance): string {
  const bytes = Buffer.from(junkText(chance).slice(0, 300));
  return bytes.toString('latin1').replace(/[^ -~\x80-\xff]/g, '');
}
