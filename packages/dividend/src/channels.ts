import { illegal, type Refusal } from '@parlour/engine';
import type { Mode } from './modes';

export const CHANNEL_IDS = ['where', 'look', 'do'] as const;
export type Channel = (typeof CHANNEL_IDS)[number];
export type ByChannel<Value> = Readonly<Record<Channel, Value>>;

export const CHANNELS: ByChannel<{ name: string; price: number; mostWords: number }> = {
  where: { name: 'WHERE', price: 1, mostWords: 3 },
  look: { name: 'LOOK', price: 2, mostWords: 3 },
  do: { name: 'DO', price: 3, mostWords: 7 },
};

export function mostWords(channel: Channel, mode: Mode): number {
  return mode === 'futures' && channel !== 'do' ? 1 : CHANNELS[channel].mostWords;
}

/** The most that one round may spend, net of refunds. */
export const ALLOWANCE = 3;
export const POINTS_FOR_A_RIGHT_GUESS = 5;

/** For each time that they decode. */
export function coinsPerPlayer(tough: boolean): number {
  return tough ? 1 : 2;
}

export function byChannel<Value>(valueOf: (channel: Channel) => Value): ByChannel<Value> {
  return { where: valueOf('where'), look: valueOf('look'), do: valueOf('do') };
}

export type ChannelState = 'closed' | 'open' | 'removed';

/** What decides whether a clue is on sale. All of it is public: the table's view is one. */
export interface Shop {
  readonly purse: number;
  readonly spent: number;
  /** A void slip is `removed` with no clue. */
  readonly channels: ByChannel<{ readonly state: ChannelState; readonly clue: string | null }>;
}

export function isVoid(shop: Shop, channel: Channel): boolean {
  const { state, clue } = shop.channels[channel];
  return state === 'removed' && clue === null;
}

export function whyUnavailable(shop: Shop, channel: Channel): Refusal | null {
  const { name, price } = CHANNELS[channel];
  const params = { channel: name, price };
  if (isVoid(shop, channel)) {
    return illegal('slip-void', `${name} was not sealed in time, and is not on sale.`, params);
  }
  if (shop.channels[channel].state !== 'closed') {
    return illegal('already-opened', `${name} has already been bought.`, params);
  }
  if (price > shop.purse) {
    return illegal('purse-short', `The purse cannot pay for ${name}.`, params);
  }
  if (shop.spent + price > ALLOWANCE) {
    const message = `${name} would take this round past its allowance of ${ALLOWANCE} coins.`;
    return illegal('allowance-short', message, params);
  }
  return null;
}

export function onSale(shop: Shop): Channel[] {
  return CHANNEL_IDS.filter((channel) => !whyUnavailable(shop, channel));
}
