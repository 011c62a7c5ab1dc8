import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** Linux reports in hundredths of a second, whatever its own tick. */
const TICK_MICROS = 10_000;

function statOf(pid: string): number[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    return stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
  } catch {
    // It ended since the listing.
    return [];
  }
}

/** The CPU so far of a PostgreSQL server and its children, living and dead. NaN off Linux. */
export function postgresCpuMicros(pid: number | undefined): number {
  if (!existsSync(`/proc/${pid}/stat`)) return NaN;
  let ticks = 0;
  for (const name of readdirSync('/proc').filter((entry) => /^\d+$/.test(entry))) {
    const stat = statOf(name);
    if (Number(name) !== pid && stat[1] !== pid) continue;
    for (const spent of stat.slice(11, 15)) ticks += spent;
  }
  return ticks * TICK_MICROS;
}
