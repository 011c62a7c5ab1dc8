export const OBJECTS_ON_A_BOARD = 6;

export interface Board {
  readonly id: string;
  readonly objects: readonly string[];
}

export const PACKS = ['original', 'everyday', 'kids'] as const;
export type Pack = (typeof PACKS)[number];

/** A host’s own boards have the prefix C. */
const ID_PREFIXES: Readonly<Record<Pack, string>> = { original: '', everyday: 'E', kids: 'K' };

/** A file of data/packs. The English one has no `original`: that is `BUILT_IN_BOARDS`. */
export type PacksFile = Readonly<Partial<Record<Pack, readonly (readonly string[])[]>>>;

/** Ids are by place, so a board has one id in every language. */
export function boardsInFile(file: PacksFile, pack: Pack): readonly Board[] {
  const idAt = (index: number): string => `${ID_PREFIXES[pack]}${index + 1}`;
  return file[pack]?.map((objects, index) => ({ id: idAt(index), objects })) ?? BUILT_IN_BOARDS;
}

/** The `original` pack in English. Board 10 is the paper game’s example, the others Parlour’s own. */
export const BUILT_IN_BOARDS: readonly Board[] = [
  ['umbrella', 'kettle', 'anchor', 'pillow', 'trumpet', 'ladder'],
  ['whisk', 'colander', 'toaster', 'rolling pin', 'grater', 'apron'],
  ['coin', 'pizza', 'clock', 'wheel', 'button', 'dartboard'],
  ['toothbrush', 'towel', 'soap', 'hammer', 'saw', 'tape measure'],
  ['hose', 'shoelace', 'necklace', 'noodle', 'cable', 'leash'],
  ['tent', 'compass', 'lantern', 'backpack', 'canoe', 'binoculars'],
  ['pencil', 'chopstick', 'drumstick', 'knitting needle', 'candle', 'straw'],
  ['fork', 'spoon', 'knife', 'ladle', 'tongs', 'peeler'],
  ['stethoscope', 'kite', 'saddle', 'chandelier', 'snorkel', 'wheelbarrow'],
  ['stapler', 'corkscrew', 'rake', 'mitten', 'spatula', 'harmonica'],
  ['passport', 'menu', 'diary', 'map', 'ticket', 'newspaper'],
  ['violin', 'flute', 'drum', 'helmet', 'whistle', 'racket'],
  ['pliers', 'screwdriver', 'chisel', 'wrench', 'clamp', 'drill'],
  ['bucket', 'vase', 'mug', 'flowerpot', 'bathtub', 'barrel'],
  ['scarf', 'boot', 'belt', 'sock', 'raincoat', 'cap'],
  ['mirror', 'window', 'aquarium', 'light bulb', 'hourglass', 'magnifying glass'],
  ['swing', 'slide', 'bench', 'lifebuoy', 'surfboard', 'deckchair'],
  ['remote control', 'calculator', 'phone', 'keyboard', 'camera', 'game controller'],
].map((objects, index) => ({ id: String(index + 1), objects }));
