import type { Database } from './database';
import { millisOf } from './epoch';
import type { Store, StoredGame, StoredSummary } from './store';

const SUMMARY = `number, review, game, ${millisOf('ended_at')} AS "endedAt", unfinished, format, summary`;
export const GAME_COLUMNS = `${SUMMARY}, record`;

export function historyQueries({
  prisma,
  schema,
}: Database): Pick<Store, 'history' | 'finishedGame'> {
  const games = `${schema}.finished_games`;
  return {
    history(code) {
      const sql = `SELECT ${SUMMARY} FROM ${games} WHERE room = $1 ORDER BY number`;
      return prisma.$queryRawUnsafe<StoredSummary[]>(sql, code);
    },

    async finishedGame(key) {
      const [where, ...values] =
        'review' in key
          ? ['review = $1', key.review]
          : ['room = $1 AND number = $2::int', key.code, key.number];
      const sql = `SELECT ${GAME_COLUMNS} FROM ${games} WHERE ${where}`;
      const [game] = await prisma.$queryRawUnsafe<StoredGame[]>(sql, ...values);
      return game ?? null;
    },
  };
}
