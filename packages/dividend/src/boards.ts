export const OBJECTS_ON_A_BOARD = 6;

export interface Board {
  readonly id: string;
  readonly objects: readonly string[];
}

/** Board 10 is the paper game’s example. The others are Parlour’s own. */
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
