import type { Locator, Page } from '@playwright/test';
import { expect, test, type Party } from '../party';
import { LONG_NAMES } from './cast';
import { inspect, type Inspection } from './inspection';
import { LANGUAGES, leftInEnglish, unfilled } from './wording';

export const PHONE = { reducedMotion: 'reduce' } as const;
/** The smallest that is supported. A larger one has the same layout, magnified. */
export const TV = { ...PHONE, viewport: { width: 1280, height: 720 } } as const;

/** English comes last, so that a page is left in the language that the tours steer by. */
export const IN_TURN = [...LANGUAGES.filter((language) => language !== 'en'), 'en'];

const TALLEST_PICTURE = 4000;

/** What tells that a screen has come: English text, or a part of it. */
type Sign = string | RegExp | Locator;

export type Tour = (party: Party, looker: Looker) => Promise<void>;

/** Checks screens in every language. A fault fails the test at its end, so that one run lists all. */
export class Looker {
  readonly pages = new Set<string>();
  /** Words that the server has picked, and that every language repeats. */
  readonly quoted: string[] = [];
  private readonly screens = new Map<string, Map<string, Inspection>>();

  /** `also` is a further check, for each language. */
  readonly look = async (
    page: Page,
    name: string,
    sign: Sign,
    also?: (language: string) => Promise<void>,
  ) => {
    const part = typeof sign === 'string' || sign instanceof RegExp ? page.getByText(sign) : sign;
    await part.filter({ visible: true }).first().waitFor();
    if (!also && !process.env.SCREENSHOTS) return this.lookIn(IN_TURN, page, name);
    for (const language of IN_TURN) {
      await this.lookIn([language], page, name);
      await also?.(language);
    }
  };

  /** Taps a button, and looks at the sheet that it opens. */
  readonly open = async (
    page: Page,
    name: string,
    opener: string | RegExp | Locator,
    sign?: Sign,
  ) => {
    const named = typeof opener === 'string' || opener instanceof RegExp;
    await (named ? page.getByRole('button', { name: opener, exact: true }) : opener).last().click();
    await this.look(page, name, sign ?? page.locator('dialog[open]'));
  };

  /** The same, and closes it. */
  readonly peek: Looker['open'] = async (page, ...rest) => {
    await this.open(page, ...rest);
    await page.keyboard.press('Escape');
  };

  /** In these languages alone, as the page stands. It is left in the last of them. */
  readonly lookIn = async (languages: string[], page: Page, name: string) => {
    const tv = name.startsWith('tv-');
    const whole = LONG_NAMES.flatMap((long) => long.split(' '));
    const read = (some: string[]) => page.evaluate(inspect, { languages: some, tv, whole });
    const screen = this.screens.get(name) ?? new Map<string, Inspection>();
    this.screens.set(name, screen);
    let pictured = false;
    for (const [at, seen] of (await read(languages)).entries()) {
      const language = languages[at]!;
      this.pages.add(seen.page);
      screen.set(language, { ...seen, foreign: [...seen.foreign, ...this.quoted] });
      const folder =
        process.env.SCREENSHOTS ?? (misfitsOf(seen).length > 0 && test.info().outputDir);
      if (!folder) continue;
      if (languages.length > 1) await read([language]);
      await picture(page, `${folder}/${language}/${name}.png`, seen.below);
      pictured = true;
    }
    if (pictured) await read(languages.slice(-1));
  };

  expectNoFaults() {
    const faults = [...this.screens].flatMap(([name, screen]) =>
      [...screen].flatMap(([language, shown]) =>
        faultsOf(language, shown, screen.get('en')).map((fault) => `${language}/${name}: ${fault}`),
      ),
    );
    expect.soft([...new Set(faults)]).toEqual([]);
  }
}

function faultsOf(language: string, shown: Inspection, english?: Inspection) {
  return [
    ...unfilled(shown).map((text) => `unfilled: “${text}”`),
    ...(english ? leftInEnglish(language, shown, english) : []).map((words) => `English: ${words}`),
    ...misfitsOf(shown).map(({ fault, text }) => `${fault}: “${text}”`),
  ];
}

/** Only a link may end in an ellipsis. */
function misfitsOf({ misfits }: Inspection) {
  return misfits.filter(({ fault, text }) => !(fault === 'shortened' && text.startsWith('http')));
}

/** A screen that scrolls is made tall enough to show all its words. */
async function picture(page: Page, path: string, below: number) {
  const size = page.viewportSize()!;
  const height = Math.min(size.height + below, TALLEST_PICTURE);
  if (below > 0) await page.setViewportSize({ ...size, height });
  await page.screenshot({ path });
  if (below > 0) await page.setViewportSize(size);
}
