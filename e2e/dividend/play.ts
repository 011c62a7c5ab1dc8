import type { Connection } from '@parlour/client';
import type { Channel, DividendTable, HelperMe } from '@parlour/dividend/table';
import type { View } from '@parlour/protocol';
import type { Page } from '@playwright/test';
import { expect, type Member, type Party } from '../party';

export type DividendView = View<DividendTable, HelperMe>;
export type Line = Connection<DividendView>;

/** Clues that spell no object on any board. */
export const CLUES = { where: 'somewhere near', look: 'fairly small', do: 'comes in handy' };

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

export function clueField(page: Page, channel: string) {
  return page.getByLabel(`Your ${channel} clue`);
}

export async function seal(page: Page, channel: string, text: string) {
  await clueField(page, channel).fill(text);
  await button(page, `Seal ${channel}`).click();
  await expect(clueField(page, channel)).toBeHidden();
}

export async function buy(page: Page, channel: string) {
  await button(page, new RegExp(`^${channel} \\d`)).click();
  await button(page, new RegExp(`^Buy ${channel}`)).click();
}

export async function guess(page: Page, object: string) {
  await button(page, object).click();
  await button(page, `Guess “${object}”`).click();
}

export function moveOn(page: Page) {
  return button(page, /^(Next round|See the final score)$/).click();
}

export function confirm(page: Page, name: string) {
  return page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}

/** Turns the target over, reads it and lays it face down again. */
export async function peek(page: Page): Promise<string> {
  await button(page, 'Tap to see the target').click();
  const target = await page.locator('.face-down bdi').innerText();
  await button(page, 'Hide the target').click();
  return target;
}

export function connectAll(party: Party, code: string, members: Member[]): Promise<Line[]> {
  return Promise.all(members.map(({ token }) => party.connect<DividendView>(code, token)));
}

export async function send(line: Line, action: { type: string; [field: string]: unknown }) {
  // With no turn, since this socket's view may be a moment behind another's move.
  const ack = await line.socket.emitWithAck('act', { id: String(Math.random()), action });
  expect(ack).toEqual({ ok: true });
}

/** Has one helper's socket take and seal these slips. */
export async function sealBySocket(
  helper: Line,
  channels: Channel[] = ['where', 'look', 'do'],
  clues = CLUES,
) {
  for (const channel of channels) {
    await send(helper, { type: 'take', channel });
    await send(helper, { type: 'write', channel, text: clues[channel] });
  }
}

/** Plays rounds by socket from the first, buying WHERE and guessing right. */
export async function playBySocket(lines: Line[], rounds = lines.length) {
  for (let round = 0; round < rounds; round++) {
    const [decoder, helper] = [lines[round]!, lines[(round + 1) % lines.length]!];
    await sealBySocket(helper);
    await send(decoder, { type: 'buy', channel: 'where' });
    await send(decoder, { type: 'guess', object: helper.view.me!.target });
    await send(decoder, { type: 'next' });
  }
}

/** A session that has started, with a socket for each player. */
export async function started(party: Party, names: string[], settings = {}, boards?: string) {
  const { code, members } = await party.room('dividend', names, { seconds: null, ...settings });
  if (boards) await party.api.uploadBoards(code, members[0]!.token, boards);
  const lines = await connectAll(party, code, members);
  await send(lines[0]!, { type: 'start' });
  await Promise.all(lines.map((line) => line.until((view) => view.table !== null)));
  return { code, members, lines };
}
