import { isDeepStrictEqual } from 'node:util';
import { alternatives, labelOf, type Schema, type Shape } from './schema';

/** What the server accepts may only widen. What it sends may gain fields and named values. */
export type Flow = 'accepts' | 'sends';

const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const COMPARED = new Set([
  ...['type', 'const', 'properties', 'required', 'additionalProperties', 'propertyNames'],
  ...['items', 'prefixItems', 'description', 'title', 'examples', 'deprecated'],
  ...FLOORS,
  ...CEILINGS,
]);

function typeFits(inner: Shape, outer: Shape): boolean {
  const counts = inner.type === 'integer' && outer.type === 'number';
  return outer.type === undefined || outer.type === inner.type || counts;
}

function nameOf(shape: Shape): string {
  return labelOf(shape) ?? String(shape.type ?? 'any value');
}

/** What a client that was written against `old` can no longer count on. */
export function schemaBreaks(old: Schema, now: Schema, flow: Flow, at: string): string[] {
  const [before, after] = [alternatives(old), alternatives(now)];
  const breaks = before.flatMap((one) => {
    const label = labelOf(one);
    const heirs = after.filter((other) => {
      const typed = typeFits(one, other) || (flow === 'sends' && typeFits(other, one));
      return typed && (labelOf(other) === label || (flow === 'accepts' && labelOf(other) === null));
    });
    const where = label === null ? at : `${at}[${label}]`;
    const outcomes = heirs.map((heir) => shapeBreaks(one, heir, flow, where));
    return outcomes.sort((a, b) => a.length - b.length)[0] ?? [`${at}: ${nameOf(one)} is gone`];
  });
  if (flow === 'accepts') return breaks;
  const surprises = after.filter((other) => !before.some((one) => typeFits(other, one)));
  return [...breaks, ...surprises.map((other) => `${at}: may now be ${nameOf(other)}`)];
}

function shapeBreaks(old: Shape, now: Shape, flow: Flow, at: string): string[] {
  const [inner, outer] = flow === 'accepts' ? [old, now] : [now, old];
  const moved = (keyword: string): boolean => {
    if (outer[keyword] === undefined) return false;
    const bound = inner[keyword] as number | undefined;
    if (FLOORS.includes(keyword)) return (bound ?? -Infinity) < (outer[keyword] as number);
    if (CEILINGS.includes(keyword)) return (bound ?? Infinity) > (outer[keyword] as number);
    // A keyword that is not understood here, such as a pattern, must stay as it is.
    return !COMPARED.has(keyword) && !isDeepStrictEqual(inner[keyword], outer[keyword]);
  };
  const show = (value: unknown): string => JSON.stringify(value) ?? 'none';
  return [
    ...Object.keys(outer)
      .filter(moved)
      .map(
        (keyword) => `${at}: ${keyword} went from ${show(old[keyword])} to ${show(now[keyword])}`,
      ),
    ...(old.type === 'object' ? fieldBreaks(old, now, flow, at) : []),
    ...(old.type === 'array' ? itemBreaks(old, now, flow, at) : []),
  ];
}

function fieldBreaks(old: Shape, now: Shape, flow: Flow, at: string): string[] {
  const breaks = Object.entries(old.properties ?? {}).flatMap(([name, field]) => {
    const heir = now.properties?.[name];
    if (heir === undefined) return [`${at}.${name} is gone`];
    return schemaBreaks(field, heir, flow, `${at}.${name}`);
  });
  const [inner, outer] = flow === 'accepts' ? [old, now] : [now, old];
  for (const name of outer.required ?? []) {
    if (inner.required?.includes(name)) continue;
    breaks.push(`${at}.${name} ${flow === 'accepts' ? 'is now required' : 'may now be absent'}`);
  }
  for (const keyword of ['additionalProperties', 'propertyNames'] as const) {
    const [before = true, after = true] = [old[keyword], now[keyword]];
    if (before !== after) breaks.push(...schemaBreaks(before, after, flow, `${at}.*`));
  }
  return breaks;
}

function itemBreaks(old: Shape, now: Shape, flow: Flow, at: string): string[] {
  const places = Math.max(old.prefixItems?.length ?? 0, now.prefixItems?.length ?? 0);
  return Array.from({ length: places + 1 }, (_, place) => {
    const itemOf = ({ prefixItems, items }: Shape): Schema => prefixItems?.[place] ?? items ?? true;
    return schemaBreaks(itemOf(old), itemOf(now), flow, `${at}[${place < places ? place : ''}]`);
  }).flat();
}
