import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { LOCALES, ROOT } from './reader';

const WEB = join(ROOT, 'apps/web');
const PROBE = join(WEB, 'src/games/clue/probe.tsx').replaceAll('\\', '/');

/** Each is a line that compiles, and the slip that must stop it. */
const SLIPS = [
  ["<ActionButton action={{ type: 'roll' }} />", "'roll'", "'vtoe'"],
  ["<ActionButton action={{ type: 'show', card: 'rope' }} />", 'card', 'crad'],
  ["<ConfirmAction title='' confirm='' onClose={close} action={{ type: 'end' }} />", 'end', 'buy'],
  ["<shell.ActionButton action={{ type: 'nudge' }} />", 'nudge', 'roll'],
  ["useAction().send({ type: 'pick', suspect: null })", 'pick', 'pcik'],
  ["useRoom().act({ type: 'configure', settings: { assist: 'off' } })", "'off'", "'none'"],
  ["useCan()('accuse')", 'accuse', 'acuse'],
  ['useRoom().view.table?.asking', 'asking', 'purse'],
  ['useRoom().view.me?.hand', 'hand', 'hnad'],
  ['useRoom().view.room.settings.movement', 'movement', 'tough'],
  ["<Setting name='assist' label='' options={[]} />", 'assist', 'asist'],
  ["<Setting name='assist' label='' options={[{ value: 'off', label: '' }]} />", 'off', 'first'],
  ['(game: Summarised<ClueShape>) => game.winner', 'winner', 'hands'],
  ["useText(PLAY)('roll')", 'roll', 'rol'],
  ["useText(PLAY)('die', { roll: 3 })", ', { roll: 3 }', ''],
  ["useText(PLAY)('die', { roll: 3 })", '3', "'3'"],
  ["useText(REFUSALS)('not-your-turn')", 'turn', 'go'],
  ['styles.board', 'board', 'borad'],
];
const PREAMBLE = `import type { ClueShape } from '@parlour/clue/rules'; import { PLAY, REFUSALS } from '@words/clue'; import { useText } from '@/kit/language'; import * as shell from '@/table'; import type { Summarised } from '@/table/screens'; import { ActionButton, ConfirmAction, Setting, useAction, useCan, useRoom } from './room'; import styles from './table.module.css';`;
const LINES = [PREAMBLE, ...SLIPS.flatMap(([line, good, bad]) => [line, line.replace(good, bad)])];

const { options, fileNames } = ts.getParsedCommandLineOfConfigFile(
  join(WEB, 'tsconfig.json'),
  { incremental: false },
  ts.sys,
);
const host = ts.createCompilerHost(options);
host.readFile = (file) => (file === PROBE ? LINES.join(';\n') : ts.sys.readFile(file));
const program = ts.createProgram([...fileNames, PROBE], options, host);

test('a misspelt action, field, setting, message or class does not compile', () => {
  const probe = program.getSourceFile(PROBE);
  const refused = ts
    .getPreEmitDiagnostics(program, probe)
    .map(({ start }) => LINES[probe.getLineAndCharacterOfPosition(start).line]);
  expect([...new Set(refused)]).toEqual(SLIPS.map(([line, good, bad]) => line.replace(good, bad)));
});

test('every message is used', () => {
  const checker = program.getTypeChecker();
  const literals = (type) =>
    (type.isUnion() ? type.types : [type]).flatMap((one) => one.value ?? []);
  // The build writes these into every page.
  const used = new Set(['tooOld', 'noScripts', 'slow'].map((key) => `browser:browser.${key}`));
  const visit = (node: ts.Node) => {
    ts.forEachChild(node, visit);
    if (!ts.isCallExpression(node)) return;
    const method = /\.(rich|noun)$/.exec(node.expression.getText())?.[1];
    const reader = checker.getTypeAtLocation(method ? node.expression.expression : node.expression);
    if (reader.symbol?.name !== 'Translator') return;
    const [section] = literals(checker.getTypeArguments(reader)[0]);
    for (const key of literals(checker.getTypeAtLocation(node.arguments[0]))) {
      used.add(`${section}.${key}${method === 'noun' ? '.plain' : ''}`);
    }
  };
  for (const file of fileNames) visit(program.getSourceFile(file));

  const keys = Object.entries(LOCALES.areas.en).flatMap(([area, messages]) =>
    Object.keys(messages).map((key) => `${area}:${key}`),
  );
  // Refusals are looked up by the server's reason, and have a test of their own.
  expect(keys.filter((key) => !used.has(key) && !key.includes(':refusals.'))).toEqual([]);
});
