import { shuffle, type Chance, type Conformance, type Game } from '@parlour/engine';
import { z } from 'zod';

/** Each value that a setting's schema lists. Of a range, the least; of anything else, none. */
function valuesOf(schema): unknown[] {
  if (schema.anyOf) return schema.anyOf.flatMap(valuesOf);
  if (schema.type === 'boolean') return [true, false];
  if (schema.type === 'null') return [null];
  return schema.enum ?? [schema.const ?? schema.minimum].filter((value) => value !== undefined);
}

/** Goes through the items in a fresh order each time, so that none is left out for long. */
function dealer<Item>(chance: Chance, items: readonly Item[]) {
  let deck: Item[] = [];
  return () => (deck = deck.length > 0 ? deck : shuffle(chance, items)).pop()!;
}

/**
 * Tables that between them have every value of every setting, and every number of seats with every
 * mix of the `crossed` ones. There are at least `count`.
 */
export function waysToPlay(
  game: Game,
  count: number,
  chance: Chance,
  { crossed = [], samples = {} }: Partial<Conformance> = {},
) {
  const settings = Object.entries(z.toJSONSchema(game.schemas.settings).properties!).map(
    ([name, schema]) => ({
      name,
      values: [...new Set([game.defaults[name], ...valuesOf(schema), ...(samples[name] ?? [])])],
    }),
  );
  const mixes = settings
    .filter(({ name }) => crossed.includes(name))
    .reduce(
      (all, { name, values }) =>
        all.flatMap((mix) => values.map((value) => ({ ...mix, [name]: value }))),
      [{}],
    );
  const tables = mixes.flatMap((mix) => {
    const least = game.leastSeats?.({ ...game.defaults, ...mix }) ?? game.seats.least;
    return Array.from({ length: game.seats.most - least + 1 }, (_, extra) => ({
      players: least + extra,
      mix,
    }));
  });
  const nextTable = dealer(chance, tables);
  const dealers = settings.map(({ name, values }) => [name, dealer(chance, values)] as const);
  return Array.from({ length: Math.max(count, tables.length) }, () => {
    const { players, mix } = nextTable();
    const dealt = Object.fromEntries(dealers.map(([name, next]) => [name, next()]));
    return { players, settings: { ...dealt, ...mix } };
  });
}
