import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BASELINE, protocolBreaks } from '../src/protocol/baseline';

const published = () => JSON.parse(readFileSync(BASELINE, 'utf8'));
type Json = ReturnType<typeof published>;
type Change = (description: Json) => unknown;

function breaksAfter(change: Change) {
  const changed = published();
  change(changed);
  return protocolBreaks(published(), changed);
}

const schemaOf = (body: Json) => body.content['application/json'].schema;
const create = (all: Json) => all.paths['/api/rooms'].post;
const newRoom = (all: Json) => schemaOf(create(all).requestBody);
const madeRoom = (all: Json) => schemaOf(create(all).responses[201]);
const socket = (all: Json) => all['x-socket'];
const clue = (all: Json) => all['x-games'].clue;
const settings = (all: Json) => clue(all).accepts.settings.properties;
const table = (all: Json) => clue(all).sends.table.properties;
const actions = (all: Json) => clue(all).accepts.action.oneOf;
const tagged = (branches: Json[], type: string) =>
  branches.find((branch) => branch.properties.type.const === type);
const drop = (list: Json[], item: Json) => list.splice(list.indexOf(item), 1);
const without = (branches: Json[], type: string) => drop(branches, tagged(branches, type));

test.each<[string, Change]>([
  ['route /healthz is gone', (all) => delete all.paths['/healthz']],
  ['{code} delete is gone', (all) => delete all.paths['/api/rooms/{code}'].delete],
  ['post 201 is gone', (all) => (create(all).responses = { 200: create(all).responses[201] })],
  ['needs another token', (all) => (create(all).security = [{ operator: [] }])],
  ['now needs a body', (all) => (all.paths['/healthz'].get.requestBody = create(all).requestBody)],
  [
    'transfers post now needs a body',
    (all) => (all.paths['/api/rooms/{code}/transfers'].post.requestBody.required = true),
  ],
  ['body.settings is gone', (all) => delete newRoom(all).properties.settings],
  ['body.name is now required', (all) => newRoom(all).required.push('name')],
  ['body.name: null is gone', (all) => (newRoom(all).properties.name = { type: 'string' })],
  ['body.*: any value is gone', (all) => (newRoom(all).additionalProperties = false)],
  ['maxLength went from 64 to 8', (all) => (newRoom(all).properties.game.maxLength = 8)],
  ['pattern went from none', (all) => (newRoom(all).properties.game.pattern = '^c')],
  ['201.url is gone', (all) => delete madeRoom(all).properties.url],
  ['201.url may now be absent', (all) => drop(madeRoom(all).required, 'url')],
  ['201.url: may now be null', (all) => (madeRoom(all).properties.url.type = ['string', 'null'])],
  ['201.code: string is gone', (all) => (madeRoom(all).properties.code.type = 'number')],
  ['error.code is gone', (all) => delete schemaOf(all.components.responses.error).properties.code],
  ['accepts sync is gone', (all) => delete socket(all).accepts.sync],
  ['sends patch is gone', (all) => delete socket(all).sends.patch],
  ['"nudge" is gone', (all) => without(socket(all).accepts.roomAction.oneOf, 'nudge')],
  ['game dividend is gone', (all) => delete all['x-games'].dividend],
  ['no longer seats', (all) => clue(all).seats.most--],
  ['default assist has changed', (all) => (clue(all).defaults.assist = 'off')],
  ['settings.assist is gone', (all) => delete settings(all).assist],
  ['assist: "full" is gone', (all) => drop(settings(all).assist.enum, 'full')],
  ['minimum went from 0 to 1', (all) => (settings(all).botSeconds.minimum = 1)],
  ['botSeconds: number is gone', (all) => (settings(all).botSeconds.type = 'integer')],
  ['action: "passage" is gone', (all) => without(actions(all), 'passage')],
  [
    '["show"].card: "rope"',
    (all) => drop(tagged(actions(all), 'show').properties.card.enum, 'rope'),
  ],
  ['phase: "disprove" is gone', (all) => drop(table(all).phase.enum, 'disprove')],
  ['turn: may now be number', (all) => (table(all).turn.type = 'number')],
  ['players[].out is gone', (all) => delete table(all).players.items.properties.out],
  ['log[]: "accusation" is gone', (all) => without(table(all).log.items.oneOf, 'accusation')],
  ['solution[0]: "plum" is gone', (all) => table(all).solution.anyOf[0].prefixItems.reverse()],
  [
    'weapons.*: "hall" is gone',
    (all) => drop(table(all).weapons.additionalProperties.enum, 'hall'),
  ],
])('the check reports that %s', (report, change) => {
  expect(breaksAfter(change)).toContainEqual(expect.stringContaining(report));
});

test.each<[string, Change]>([
  ['no change', () => undefined],
  ['a new route', (all) => (all.paths['/api/games'] = all.paths['/healthz'])],
  ['a new game', (all) => (all['x-games'].other = clue(all))],
  ['a new event', (all) => (socket(all).sends.cheer = {})],
  ['a new action', (all) => actions(all).unshift({ properties: { type: { const: 'peek' } } })],
  ['actions in another order', (all) => actions(all).reverse()],
  ['a new optional input', (all) => (newRoom(all).properties.theme = { type: 'string' })],
  ['an input made optional', (all) => drop(newRoom(all).required, 'game')],
  ['a higher limit', (all) => (settings(all).botSeconds.maximum = 60)],
  ['a new value of a setting', (all) => settings(all).assist.enum.push('hints')],
  ['any word in place of a list', (all) => delete settings(all).assist.enum],
  ['a new phase', (all) => table(all).phase.enum.push('recess')],
  ['new wording', (all) => (table(all).turn.description = 'Rises')],
  [
    'a new setting',
    (all) => {
      settings(all).dice = { type: 'integer' };
      clue(all).accepts.settings.required.push('dice');
      clue(all).defaults.dice = 1;
    },
  ],
  [
    'a new field in an answer',
    (all) => {
      madeRoom(all).properties.qr = { type: 'string' };
      madeRoom(all).required.push('qr');
    },
  ],
])('%s breaks nothing', (_name, change) => {
  expect(breaksAfter(change)).toEqual([]);
});
