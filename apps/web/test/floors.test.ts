import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { ROOT } from './reader';

const eslint = new ESLint({ cwd: ROOT, overrideConfig: typescript.configs.disableTypeChecked });

async function complaints(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message).join('\n');
}

test.each([
  ['kit/hint.tsx', '@/table/api', 'From the kit, the table is upstairs'],
  ['table/api.ts', '../shell/site/page', 'the shell is upstairs'],
  ['games/clue/notebook/grid.tsx', '@/table', 'the table is upstairs'],
  ['games/clue/cards/card.tsx', '../game', 'the games is upstairs'],
  ['games/clue/rules.tsx', '../dividend/slip', 'may import a game'],
  ['shell/home/home.tsx', '@/games/clue/box', 'may import a game'],
  ['elsewhere/thing.ts', '@/kit', 'belongs on one of its floors'],
  ['kit/icon.tsx', './sheet', 'A circle: apps/web/src/kit/sheet.tsx → apps/web/src/kit/button.tsx'],
])('the linter stops %s from importing %s', async (file, target, complaint) => {
  for (const code of [`export type * from '${target}';`, `void import('${target}');`]) {
    expect(await complaints(`apps/web/src/${file}`, code)).toContain(complaint);
  }
});

test('a circle in a package, and a cast through unknown in a screen, are stopped too', async () => {
  expect(await complaints('packages/engine/src/bots.ts', "export * from './game';")).toContain(
    'A circle',
  );
  expect(await complaints('apps/web/src/kit/hint.tsx', 'export const a = 1 as unknown as 2;')).toBe(
    'Let the type come from the game’s shape.',
  );
});
