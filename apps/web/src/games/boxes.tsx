import type { ComponentType } from 'react';
import { catalogue, useText } from '@/i18n';
import { ClueLid, DividendLid } from './lids';

const WORDS = catalogue(
  {
    dividend: {
      title: 'The Clue Dividend',
      blurb: 'Write three clues. Buy as few as you dare.',
      players: '3 to 12, all on one side',
    },
    clue: {
      title: 'Clue',
      blurb: 'Who did it, with what, and in which room?',
      players: '3 to 6, people or bots',
    },
  },
  {
    dividend: {
      title: 'El dividendo de pistas',
      blurb: 'Escribid tres pistas. Comprad las justas.',
      players: 'De 3 a 12, en equipo',
    },
    clue: {
      title: 'Clue',
      blurb: '¿Quién fue, con qué y en qué habitación?',
      players: 'De 3 a 6, personas o bots',
    },
  },
);

const GAMES = [
  { id: 'dividend', Lid: DividendLid, botLevels: [], hasLedger: true },
  { id: 'clue', Lid: ClueLid, botLevels: ['novice', 'sleuth', 'master'], hasLedger: false },
] as const;

export type BotLevel = (typeof GAMES)[number]['botLevels'][number];

/** What can be said of a game without loading it. */
export interface Box {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly players: string;
  readonly Lid: ComponentType;
  readonly botLevels: readonly BotLevel[];
  /** A finished game can be downloaded as CSV. */
  readonly hasLedger: boolean;
}

export function useBoxes(): readonly Box[] {
  const t = useText(WORDS);
  return GAMES.map((game) => ({
    ...game,
    title: t(`${game.id}.title`),
    blurb: t(`${game.id}.blurb`),
    players: t(`${game.id}.players`),
  }));
}

export function useBox(game: string): Box | undefined {
  return useBoxes().find(({ id }) => id === game);
}
