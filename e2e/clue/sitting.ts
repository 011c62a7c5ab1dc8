import type { Connection } from '@parlour/client';
import {
  CARDS,
  isRoom,
  nearestTo,
  suspectOf,
  type Card,
  type ClueAction,
  type ClueMe,
  type ClueTable,
  type Room,
  type Trio,
} from '@parlour/clue/rules';
import type { View } from '@parlour/protocol';
import type { Locator, Page } from '@playwright/test';
import { expect, type Member, type Party } from '../party';

export type ClueView = View<ClueTable, ClueMe>;

// Decisions are clicked: two quick taps on one spot are a double tap, which the screen ignores.

/** A socket for each seat. Tests steer by what these views show, and so hold for any deal. */
export class Sitting {
  private constructor(
    readonly members: Member[],
    private readonly sockets: Connection<ClueView>[],
  ) {}

  static async at(party: Party, code: string, members: Member[]) {
    const sockets = await Promise.all(
      members.map(({ token }) => party.connect<ClueView>(code, token)),
    );
    return new Sitting(members, sockets);
  }

  get table() {
    return this.sockets[0]!.view.table!;
  }

  /** The member whom the table waits for. */
  get awaited() {
    const { asking, current } = this.table;
    return this.members.find(({ seat }) => seat === (asking ?? current))!;
  }

  get solution() {
    const dealt = this.members.flatMap((member) => this.me(member).hand);
    return CARDS.filter((card) => !dealt.includes(card)) as unknown as Trio;
  }

  me(member: Member) {
    return this.socketOf(member).view.me as ClueMe & { can: string[] };
  }

  placeOf({ seat }: Member) {
    return this.table.tokens[suspectOf(this.table.players, seat)];
  }

  /** Does something, by page or by socket, and waits until every seat has seen the table move on. */
  async after(move: () => Promise<unknown>, steps = 1) {
    const turn = (this.sockets[0]!.view.table?.turn ?? -steps) + steps;
    await move();
    await Promise.all(
      this.sockets.map((socket) =>
        socket.until(({ table }) => table !== null && table.turn >= turn),
      ),
    );
  }

  act(action: ClueAction | { type: 'start' }, member = this.awaited) {
    return this.after(async () =>
      expect(await this.socketOf(member).act(action)).toEqual({ ok: true }),
    );
  }

  /** One plain step by socket: towards a room, and there a suggestion of these cards. */
  step(room: Room = 'lounge', [suspect, weapon]: Trio = this.solution) {
    const { destinations, showable } = this.me(this.awaited);
    switch (this.table.phase) {
      case 'start':
        return this.act({ type: 'roll' });
      case 'move':
        return this.act({
          type: 'move',
          to: destinations.find(isRoom) ?? nearestTo(room, destinations)!,
        });
      case 'suggest':
        return this.act({ type: 'suggest', suspect, weapon });
      case 'disprove':
        return this.act({ type: 'show', card: showable[0]! });
      default:
        return this.act({ type: 'end' });
    }
  }

  private socketOf(member: Member) {
    return this.sockets[this.members.indexOf(member)]!;
  }
}

/** Every English title has the card's id in it: "Lead Pipe", "Mrs. White". */
export function titled(card: Card, before = '') {
  return new RegExp(`^${before}.*\\b${card.replace('-', ' ')}\\b`, 'i');
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

export async function expectAboveControls(page: Page, part: Locator) {
  const [box, controls] = await Promise.all(
    [part, page.locator('.action-bar')].map((one) => one.boundingBox()),
  );
  expect(box!.y + box!.height, 'its lower edge').toBeLessThanOrEqual(controls!.y);
}

export async function choose(page: Page, cards: readonly Card[]) {
  for (const card of cards) await page.getByRole('radio', { name: titled(card) }).click();
}

export async function accuse(page: Page, cards: Trio) {
  await button(page, 'Accuse').click();
  await choose(page, cards);
  await button(page, 'Continue').click();
  await button(page, 'Accuse and open the envelope').click();
}

/** Ann, Bo and Cy, with Ann about to roll. */
export async function begin(party: Party, settings = {}) {
  const { code, members } = await party.room('clue', ['Ann', 'Bo', 'Cy'], settings);
  const game = await Sitting.at(party, code, members);
  await game.act({ type: 'start' }, members[0]);
  return { code, game, ann: members[0]! };
}
