import { applyPatch } from '@parlour/client';
import fc from 'fast-check';
import { applyPatch as applyIndependently } from 'rfc6902';
import { expect, test } from 'vitest';
import { diff } from '../src/rooms/diff';

function between(before: unknown, after: unknown) {
  const ops = [];
  diff({ view: before }, { view: after }, '', ops);
  return ops;
}

// Few keys and values, so that two random documents often overlap.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, 'a', 'b', true),
    fc.array(tie('json'), { maxLength: 5 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'a/b', '~', '', '0', '-'), tie('json'), {
      noNullPrototype: true,
    }),
  ),
}));
const RUNS = { seed: 1, numRuns: 5000 };

test('a patch turns one document into the other, here and in another library', () => {
  fc.assert(
    fc.property(json, json, (before, after) => {
      const ops = between(before, after);
      const document = { view: structuredClone(before) };
      expect(applyPatch(document, ops)).toEqual({ view: after });
      expect(document).toEqual({ view: before });
      expect(applyIndependently(document, structuredClone(ops)).filter(Boolean)).toEqual([]);
      expect(document).toEqual({ view: after });
    }),
    RUNS,
  );
});

test('equal documents need no patch', () => {
  fc.assert(
    fc.property(
      json,
      (document) => void expect(between(document, structuredClone(document))).toEqual([]),
    ),
    RUNS,
  );
});

test('a patch depends on values alone, never on which parts are shared', () => {
  fc.assert(
    fc.property(fc.array(json), fc.array(json), fc.nat(2), (before, more, dropped) => {
      const after = [...before.slice(dropped), ...more];
      expect(between(structuredClone(before), after)).toEqual(between(before, after));
    }),
    RUNS,
  );
});

test('a growing log and a sliding chat cost only their new line', () => {
  const lines = Array.from({ length: 201 }, (_, index) => ({ text: `line ${index}` }));
  const added = { op: 'add', path: '/view/-', value: lines[200] };
  expect(between(lines.slice(0, 200), lines)).toEqual([added]);
  expect(between(lines.slice(0, 200), lines.slice(1))).toEqual([
    { op: 'remove', path: '/view/0' },
    added,
  ]);
});
