import type { Game } from '@parlour/engine';
import { z, type ZodType } from 'zod';
import { roomActionSchema } from './actions';
import { resultSchema } from './result';
import type { Games } from './room';
import { memberViewSchema } from './view-schemas';

type Described = z.core.JSONSchema.JSONSchema;

/** The fields of an object, or of each in a union of objects. */
function fieldsOf(schema: ZodType): [name: string, field: Described | boolean][] {
  const gather = (node: Described): [string, Described | boolean][] => [
    ...Object.entries(node.properties ?? {}),
    ...[node.anyOf, node.oneOf, node.allOf].flatMap((parts = []) => parts.flatMap(gather)),
  ];
  return gather(z.toJSONSchema(schema, { io: 'input' }));
}

function namesOf(schema: ZodType): string[] {
  return fieldsOf(schema).map(([name]) => name);
}

export function actionTypesOf(schema: ZodType): string[] {
  return fieldsOf(schema).flatMap(([name, field]) =>
    name === 'type' && typeof field === 'object' ? (field.enum ?? [field.const]).map(String) : [],
  );
}

/** Each way in which a game would be misread by the room, and no test of its own would say so. */
function faultsOf(game: Game): string[] {
  const { schemas } = game;
  const clashes = (what: string, own: string[], rooms: string[]): string[] =>
    rooms.filter((name) => own.includes(name)).map((name) => `${what} "${name}" is the room’s`);
  const settings = namesOf(schemas.settings);
  const byBot = game.leaversSeat === 'played-by-bot';
  return [
    ...clashes('the action', actionTypesOf(schemas.action), actionTypesOf(roomActionSchema)),
    ...clashes('the field of `me`', namesOf(schemas.me), namesOf(memberViewSchema)),
    ...clashes('the summary’s field', namesOf(schemas.summary), namesOf(resultSchema)),
    ...clashes('the record’s field', namesOf(schemas.record), namesOf(resultSchema)),
    ...game.liveSettings
      .filter((name) => !settings.includes(name))
      .map((name) => `the live setting "${name}" is no setting`),
    ...(schemas.settings.safeParse(game.defaults).success ? [] : ['its defaults fail its schema']),
    ...(byBot && !game.bots ? ['a leaver’s seat is played by a bot, but it has no `bots`'] : []),
    ...(!byBot && !game.depart ? ['a leaver’s seat is removed, but it has no `depart`'] : []),
  ];
}

/** The games of one server, by id. It throws if any breaks the contract in a way that types miss. */
export function enlist(all: readonly Game[]): Games {
  const games = new Map<string, Game>();
  for (const game of all) {
    const faults = games.has(game.id) ? ['another game has its id'] : faultsOf(game);
    if (faults.length > 0) {
      throw new TypeError(`The game "${game.id}" cannot be served: ${faults.join('; ')}.`);
    }
    games.set(game.id, game);
  }
  return games;
}
