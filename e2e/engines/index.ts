import { expect, test as base } from '../party';
import { firefox } from './firefox';
import { Programs } from './programs';
import { Screen } from './screen';
import { webkit } from './webkit';

export const ENGINES = {
  WebKit: (programs: Programs) => webkit(programs),
  'zoomed WebKit': (programs: Programs) => webkit(programs, 1.15),
  Firefox: firefox,
};

export type Engine = keyof typeof ENGINES;

/** Comes as an error, but says only that an observer will hear of a new size in the next frame. */
const LATE_RESIZE = /^ResizeObserver loop completed/;

export const test = base.extend<{
  programs: Programs;
  launch: (engine: Engine) => Promise<Screen>;
}>({
  // eslint-disable-next-line no-empty-pattern
  programs: async ({}, use) => {
    const programs = new Programs();
    await use(programs);
    await programs.end();
  },
  /** Starts a browser, and fails the test if any of its pages had a fault. */
  launch: async ({ programs, server }, use, info) => {
    const screens: Screen[] = [];
    await use(async (engine) => {
      const driver = await ENGINES[engine](programs);
      screens.push(new Screen(driver, engine.replace(' ', '-').toLowerCase(), server.origin));
      return screens.at(-1)!;
    });
    for (const screen of screens) {
      if (info.status !== 'passed') await screen.save(info.outputPath('screen.png'));
      const faults = (await screen.driver.faults()).filter((fault) => !LATE_RESIZE.test(fault));
      expect(faults, 'errors in the pages').toEqual([]);
    }
  },
});

export { expect };
