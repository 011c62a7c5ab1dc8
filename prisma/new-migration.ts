import { mkdirSync, writeFileSync } from 'node:fs';
import { drift, migrationNames, MIGRATIONS, readSchema } from './drift';

const [name = ''] = process.argv.slice(2);
if (!/^\w+$/.test(name)) {
  console.error('Name the migration in letters, digits and underscores: npm run migration -- NAME');
  process.exit(1);
}

const sql = await drift(readSchema());
if (sql === null) {
  console.log('The migrations already match the schema.');
} else {
  const folder = `${String(migrationNames().length + 1).padStart(4, '0')}_${name}/`;
  mkdirSync(new URL(folder, MIGRATIONS));
  writeFileSync(new URL(`${folder}migration.sql`, MIGRATIONS), sql);
  console.log(`Wrote prisma/migrations/${folder}migration.sql`);
}
// The engine leaves its shadow database open.
process.exit(0);
