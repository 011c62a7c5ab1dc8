// Every pack in every language, for the server. A browser takes one language from load-pack.ts.
import de from '../data/packs/de.json';
import en from '../data/packs/en.json';
import es from '../data/packs/es.json';
import fr from '../data/packs/fr.json';
import it from '../data/packs/it.json';
import pt from '../data/packs/pt.json';
import { boardsInFile, type Board, type Pack, type PacksFile } from './boards';
import type { Language } from './languages';

type Packs = Readonly<Record<Pack, readonly Board[]>>;

function packsIn(file: PacksFile): Packs {
  return {
    original: boardsInFile(file, 'original'),
    everyday: boardsInFile(file, 'everyday'),
    kids: boardsInFile(file, 'kids'),
  };
}

const BOARDS: Readonly<Record<Language, Packs>> = {
  en: packsIn(en),
  es: packsIn(es),
  fr: packsIn(fr),
  de: packsIn(de),
  it: packsIn(it),
  pt: packsIn(pt),
};

/** The same array at every call. All but English are model-translated. */
export function boardsOf(pack: Pack, language: Language): readonly Board[] {
  return BOARDS[language][pack];
}
