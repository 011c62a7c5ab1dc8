import { boardsInFile, type Board, type Pack, type PacksFile } from './boards';
import type { Language } from './languages';

/** Each path is spelled out, so that a bundler makes a chunk of each language. */
const FILES: Readonly<Record<Language, () => Promise<{ default: PacksFile }>>> = {
  en: () => import('../data/packs/en.json'),
  es: () => import('../data/packs/es.json'),
  fr: () => import('../data/packs/fr.json'),
  de: () => import('../data/packs/de.json'),
  it: () => import('../data/packs/it.json'),
  pt: () => import('../data/packs/pt.json'),
};

/** The boards that `boardsOf` gives, without fetching the other languages. */
export async function loadPack(pack: Pack, language: Language): Promise<readonly Board[]> {
  const { default: file } = await FILES[language]();
  return boardsInFile(file, pack);
}
