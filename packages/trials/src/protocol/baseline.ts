import { isDeepStrictEqual } from 'node:util';
import type { Schema } from './schema';
import { schemaBreaks, type Flow } from './schema-breaks';

/** `/api/openapi.json` as it has been published. */
export const BASELINE = new URL('../../fixtures/openapi.json', import.meta.url);

type Named<Part> = Readonly<Record<string, Part>>;

interface Body {
  readonly content?: Named<{ readonly schema?: Schema }>;
}

interface Operation {
  readonly operationId: string;
  readonly security: readonly object[];
  readonly requestBody?: Body & { readonly required: boolean };
  readonly responses: Named<Body>;
}

type Messages = Readonly<Record<Flow, Named<Schema>>>;

interface GameDescription extends Messages {
  readonly seats: { readonly least: number; readonly most: number };
  readonly defaults: Named<unknown>;
}

export interface Description {
  readonly paths: Named<Named<Operation>>;
  readonly components: { readonly responses: Named<Body> };
  readonly 'x-socket': Messages;
  readonly 'x-games': Named<GameDescription>;
}

/** Each old part must still be there, and pass `compare`. */
function kept<Part>(
  old: Named<Part>,
  now: Named<Part>,
  at: string,
  compare: (old: Part, now: Part, at: string) => string[],
): string[] {
  return Object.entries(old).flatMap(([name, part]) => {
    const heir = now[name];
    const where = `${at} ${name}`;
    return heir === undefined ? [`${where} is gone`] : compare(part, heir, where);
  });
}

function bodyBreaks(
  old: Body | undefined,
  now: Body | undefined,
  flow: Flow,
  at: string,
): string[] {
  return kept(old?.content ?? {}, now?.content ?? {}, at, (before, after) =>
    schemaBreaks(before.schema ?? true, after.schema ?? true, flow, at),
  );
}

function answerBreaks(old: Body, now: Body, at: string): string[] {
  return bodyBreaks(old, now, 'sends', at);
}

function operationBreaks(old: Operation, now: Operation, at: string): string[] {
  const guarded = now.security.length > 0 && !isDeepStrictEqual(old.security, now.security);
  const needsBody = now.requestBody?.required && !old.requestBody?.required;
  return [
    ...(old.operationId === now.operationId ? [] : [`${at} is no longer ${old.operationId}`]),
    ...(guarded ? [`${at} needs another token`] : []),
    ...(needsBody ? [`${at} now needs a body`] : []),
    ...bodyBreaks(old.requestBody, now.requestBody, 'accepts', `${at} body`),
    ...kept(old.responses, now.responses, at, answerBreaks),
  ];
}

/** Settings are sent a few at a time and merged into the defaults, so a new one breaks nobody. */
function merged(name: string, schema: Schema): Schema {
  return name.endsWith(' settings') && typeof schema === 'object'
    ? { ...schema, required: [] }
    : schema;
}

function messageBreaks(old: Messages, now: Messages, at: string): string[] {
  return (['accepts', 'sends'] as const).flatMap((flow) =>
    kept(old[flow], now[flow], `${at} ${flow}`, (before, after, where) =>
      schemaBreaks(before, merged(where, after), flow, where),
    ),
  );
}

function gameBreaks(old: GameDescription, now: GameDescription, at: string): string[] {
  const narrower = now.seats.least > old.seats.least || now.seats.most < old.seats.most;
  return [
    ...(narrower ? [`${at} no longer seats ${old.seats.least} to ${old.seats.most}`] : []),
    ...kept(old.defaults, now.defaults, `${at} default`, (before, after, where) =>
      isDeepStrictEqual(before, after) ? [] : [`${where} has changed`],
    ),
    ...messageBreaks(old, now, at),
  ];
}

/** Each way in which `now` would fail a client that was written against `old`. */
export function protocolBreaks(old: Description, now: Description): string[] {
  const breaks = [
    ...kept(old.paths, now.paths, 'route', (before, after, at) =>
      kept(before, after, at, operationBreaks),
    ),
    ...kept(old.components.responses, now.components.responses, 'answer', answerBreaks),
    ...messageBreaks(old['x-socket'], now['x-socket'], 'socket'),
    ...kept(old['x-games'], now['x-games'], 'game', gameBreaks),
  ];
  return [...new Set(breaks)];
}
