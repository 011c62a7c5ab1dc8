import { mkdirSync, readFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { basename, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sum } from './figures';
import { markdownTable } from './report';

const FOLDER = fileURLToPath(new URL('../profiles', import.meta.url));
const TOP = 20;

/** A sample belongs to the innermost frame on its stack that one of these names. */
const PARTS = {
  'Collecting garbage': /^\(garbage collector\)/,
  "Node's event loop and reads": /^\(program\)/,
  'Writing to sockets': /^(sendPatch|answer|_packet|sendPacket|afterWriteTick) /,
  'Reading from sockets':
    /^(socketOnData|onevent|dispatch socket|receive dist)| socket\.io\/dist\/client/,
  'Checking the message': /^(act|readAction) dist/,
  'The rules': /^(decideCommand|step) dist/,
  'Cutting views': /^(publicView|memberView) dist/,
  'Diffing and encoding views': /^encodeDiff dist/,
  Storing: /^(appendFor|append|flush) dist| pg[\w-]*\//,
  "The room's queue and clocks": /^(transact|publish|enqueue) dist/,
};

export function profileFile(name: string): string {
  mkdirSync(FOLDER, { recursive: true });
  return join(FOLDER, `${name}.cpuprofile`);
}

function placeOf({ url, lineNumber }: Profiler.ProfileNode['callFrame']): string {
  if (url === '') return '';
  const inPackage = url.includes('node_modules/') ? url.split('node_modules/').at(-1) : null;
  return `${inPackage ?? (url.startsWith('node:') ? url : `dist/${basename(url)}`)}:${lineNumber + 1}`;
}

function nameOf({ callFrame }: Profiler.ProfileNode): string {
  return `${callFrame.functionName || '(anonymous)'} ${placeOf(callFrame)}`.trim();
}

/** The main thread's busy time by part, and the functions with the most self time, as Markdown. */
export function describeProfile(file: string): string {
  const profile = JSON.parse(readFileSync(file, 'utf8')) as Required<Profiler.Profile>;
  const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
  const parents = new Map(
    profile.nodes.flatMap((node) => node.children?.map((child) => [child, node] as const) ?? []),
  );
  function partOf(node: Profiler.ProfileNode | undefined): string {
    if (!node) return 'The rest';
    const name = nameOf(node);
    const [part] = Object.entries(PARTS).find(([, pattern]) => pattern.test(name)) ?? [];
    return part ?? partOf(parents.get(node.id));
  }

  function tableBy(heading: string, keyOf: (node: Profiler.ProfileNode) => string): string {
    const spent = new Map<string, number>();
    // Counted, not timed: the time between two samples includes any spent waiting for a core.
    for (const id of profile.samples) {
      const node = nodes.get(id);
      if (!node || nameOf(node) === '(idle)') continue;
      const key = keyOf(node);
      spent.set(key, (spent.get(key) ?? 0) + 1);
    }
    const busy = sum([...spent.values()]);
    const rows = [...spent]
      .sort(([, one], [, other]) => other - one)
      .slice(0, TOP)
      .map(([key, samples]) => [key, ((100 * samples) / busy).toFixed(1)]);
    return markdownTable([heading, '% of busy time'], rows);
  }

  const tables = [tableBy('Part', partOf), tableBy('Function', (node) => `\`${nameOf(node)}\``)];
  return `### ${relative(process.cwd(), file)}\n\n${tables.join('\n\n')}\n`;
}
