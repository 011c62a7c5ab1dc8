import { expect, test } from 'vitest';
import { drift, readSchema } from '../drift';

test('the migrations build exactly the schema', async () => {
  expect(await drift(readSchema())).toBeNull();
});

test('a column without a migration is seen as drift', async () => {
  const schema = readSchema().replace('model Node {', 'model Node {\n  colour String?');
  expect(await drift(schema)).toContain('ADD COLUMN     "colour"');
});
