import { FACE_COUNT } from '@parlour/room';
import { expect, test } from 'vitest';
import { DRAWINGS } from '../src/table/face-drawings';

test.each(['outline', 'paint'] as const)('each face that a room gives has its own %s', (part) => {
  expect(new Set(DRAWINGS.map((drawing) => drawing[part])).size).toBe(FACE_COUNT);
});

test('a feature can be put in its place by moving each `M`', () => {
  const paths = DRAWINGS.flatMap(({ features }) => features.flatMap(Object.values));
  expect(new Set(paths.join('').match(/[A-Z]/g))).toEqual(new Set('M'));
});
