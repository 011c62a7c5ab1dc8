import type { DividendMe, DividendTable } from '@parlour/dividend';
import type { View } from '@parlour/protocol';
import type { Page } from '@playwright/test';
import { expect, type Party } from '../party';

type Session = View<DividendTable, Extract<DividendMe, { role: 'helper' }>>;

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

export function seats(page: Page) {
  return page.getByRole('list', { name: 'At the table' }).getByRole('listitem');
}

export function seatOf(page: Page, name: string) {
  return seats(page).filter({ hasText: name });
}

export function notices(page: Page) {
  return page.getByTestId('notices');
}

export async function fromMenu(page: Page, item: string) {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByRole('button', { name: item, exact: true }).click();
}

/** Answers the page's next action in the server's place, as one that came too late. Gives the words for that. */
export async function refuseNextAction(page: Page) {
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (frame) {
      const [, id] = /^42(\d+)\["act"/.exec(String(frame)) ?? [];
      if (id === undefined) return send.call(this, frame);
      WebSocket.prototype.send = send;
      const data = `43${id}${JSON.stringify([{ ok: false, code: 'stale', message: 'Too late.' }])}`;
      setTimeout(() => this.dispatchEvent(new MessageEvent('message', { data })));
    };
  });
  return page.getByText('The game moved on before that arrived.');
}

/** A game that has begun, with a socket for its host Ann and none yet for the others. */
export async function underWay(party: Party, game: string, names = ['Ann', 'Bo', 'Cy']) {
  const { code, members } = await party.room(game, names);
  const host = await party.connect(code, members[0]!.token);
  expect(await host.act({ type: 'start' })).toEqual({ ok: true });
  return { code, members, host };
}

/** Plays a whole Dividend session over sockets. Every decoder buys nothing and is right. */
export async function playSession(party: Party, names: string[], settings = {}) {
  const { code, members } = await party.room('dividend', names, settings);
  const lines = await Promise.all(members.map(({ token }) => party.connect<Session>(code, token)));
  const play = async (seat: string, action: { type: string; [field: string]: unknown }) => {
    const line = lines[members.findIndex((member) => member.seat === seat)]!;
    expect(await line.act(action)).toEqual({ ok: true });
    const { turn } = line.view.table!;
    await Promise.all(
      lines.map((other) => other.until(({ table }) => (table?.turn ?? -1) >= turn)),
    );
  };

  await play(members[0]!.seat, { type: 'start' });
  for (let round = 1; round <= names.length; round++) {
    const { table, me } = lines.find(({ view }) => view.me!.role === 'helper')!.view;
    for (const channel of ['where', 'look', 'do'] as const) {
      await play(me!.slips![channel].writer, { type: 'write', channel, text: '=1+1' });
    }
    await play(table!.decoder, { type: 'guess', object: me!.target });
    await play(table!.decoder, { type: 'next' });
  }
  return { code, members };
}
