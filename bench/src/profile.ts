import { mkdirSync, readFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { basename, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { markdownTable, show } from './report';

const FOLDER = fileURLToPath(new URL('../profiles', import.meta.url));
const TOP = 30;

export function profileFile(name: string): string {
  mkdirSync(FOLDER, { recursive: true });
  return join(FOLDER, `${name}.cpuprofile`);
}

function placeOf({ url, lineNumber }: Profiler.ProfileNode['callFrame']): string {
  if (url === '') return '';
  const inPackage = url.includes('node_modules/') ? url.split('node_modules/').at(-1) : null;
  return `${inPackage ?? (url.startsWith('node:') ? url : `dist/${basename(url)}`)}:${lineNumber + 1}`;
}

/** The functions with the most self time, as Markdown. */
export function describeProfile(file: string, moves: number): string {
  const profile = JSON.parse(readFileSync(file, 'utf8')) as Required<Profiler.Profile>;
  const frames = new Map(profile.nodes.map(({ id, callFrame }) => [id, callFrame]));
  const selfMicros = new Map<string, number>();
  let busy = 0;
  profile.samples.forEach((id, index) => {
    const frame = frames.get(id);
    if (!frame || frame.functionName === '(idle)') return;
    const name = `${frame.functionName || '(anonymous)'} ${placeOf(frame)}`.trim();
    const micros = profile.timeDeltas[index + 1] ?? 0;
    selfMicros.set(name, (selfMicros.get(name) ?? 0) + micros);
    busy += micros;
  });
  const rows = [...selfMicros]
    .sort(([, one], [, other]) => other - one)
    .slice(0, TOP)
    .map(([name, micros]) => [`\`${name}\``, show(micros / moves), show((100 * micros) / busy)]);
  const table = markdownTable(['function', 'self, µs a move', '% of busy time'], rows);
  return `### ${relative(process.cwd(), file)}\n\n${table}\n`;
}
