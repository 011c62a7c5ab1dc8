import type { Database } from './database';
import * as statements from './log-statements';
import type { Append, Store, StoredEntry } from './store';

type LogQueries = Pick<
  Store,
  | 'createRoom'
  | 'roomMadeWith'
  | 'forgetKeys'
  | 'append'
  | 'snapshots'
  | 'news'
  | 'survey'
  | 'deleteRoom'
  | 'dueRooms'
  | 'removeLobbies'
>;

interface NewsRow {
  readonly place: number;
  readonly entries: string | null;
  readonly head: number | null;
  readonly elsewhere: string | null;
}

function hasExtras({ marks, snapshot, finished }: Append): boolean {
  return marks !== undefined || snapshot !== undefined || finished !== undefined;
}

export function logQueries({ prisma, prepared, schema }: Database): LogQueries {
  const append = { name: 'append', text: statements.append(schema) };
  const appendWithExtras = {
    name: 'append_with_extras',
    text: statements.appendWithExtras(schema),
  };
  const news = { name: 'news', text: statements.news(schema) };

  async function codesOf(sql: string, ...values: unknown[]): Promise<string[]> {
    const rooms = await prisma.$queryRawUnsafe<{ code: string }[]>(sql, ...values);
    return rooms.map(({ code }) => code);
  }

  return {
    async createRoom(code, createdAt, body, key) {
      const sql = key ? statements.createKeyedRoom(schema) : statements.createRoom(schema);
      const values = [code, createdAt, body, ...(key ? [key.hash, key.since] : [])];
      return (await prisma.$executeRawUnsafe(sql, ...values)) === 1;
    },

    async roomMadeWith({ hash, since }) {
      const [code = null] = await codesOf(statements.roomMadeWith(schema), hash, since);
      return code;
    },

    async forgetKeys(before) {
      await prisma.$executeRawUnsafe(statements.forgetKeys(schema), before);
    },

    async append(batch) {
      const statement = batch.some(hasExtras) ? appendWithExtras : append;
      const { rows } = await prepared({ ...statement, values: [JSON.stringify(batch)] });
      const [row] = rows as { won: string }[];
      const won = new Set(row?.won.split(' '));
      return batch.map(({ code }) => won.has(code));
    },

    async snapshots(codes) {
      const rows = await prisma.snapshot.findMany({ where: { code: { in: [...codes] } } });
      const byCode = new Map(rows.map(({ code, ...snapshot }) => [code, snapshot]));
      return codes.map((code) => byCode.get(code) ?? null);
    },

    async news(cursors, node) {
      const values = [JSON.stringify(cursors), node];
      const { rows } = await prepared({ ...news, values });
      const byPlace = new Map((rows as NewsRow[]).map((row) => [row.place, row]));
      return cursors.map((_, index) => {
        const row = byPlace.get(index + 1);
        if (!row) return null;
        const entries = JSON.parse(row.entries ?? '[]') as StoredEntry[];
        return {
          entries,
          head: row.head ?? 0,
          elsewhere: row.elsewhere?.match(/\S+/g) ?? [],
          shared: row.elsewhere !== null,
        };
      });
    },

    survey: (cursors, node) =>
      prisma.$queryRawUnsafe(statements.survey(schema), JSON.stringify(cursors), node),

    async deleteRoom(code) {
      await prisma.room.deleteMany({ where: { code } });
    },

    dueRooms: (until) => codesOf(statements.dueRooms(schema), until),

    removeLobbies: (before, spared) =>
      codesOf(statements.removeLobbies(schema), before, JSON.stringify(spared)),
  };
}
