import { readFileSync } from 'node:fs';
import { caseOf } from '@parlour/clue/case';
import { choose } from '../../clue/sitting';
import { button } from '../../dividend/play';
import { tile } from '../../notepad/thumb';
import { inspect } from '../inspection';
import { IN_TURN, PHONE, TV, type Tour } from '../looking';
import { speaking } from '../wording';

/** Six players and fourteen suggestions. */
const LONGEST_DAY = '2026-11-22';
export const LONGEST_CASE = `/case#date=${LONGEST_DAY}&level=hard`;
export const TODAY = '2027-03-10T12:00:00Z';

const PAD = new URL('../../../apps/web/test/fixtures/notepad-1.json', import.meta.url);

export const dailyCase: Tour = async (party, { look, open, peek }) => {
  const phone = await party.phone(PHONE);
  await phone.clock.setFixedTime(TODAY);
  await phone.goto('/case');
  await look(phone, 'case-front', 'Earlier cases');
  await peek(phone, 'case-how', 'How to solve a case');
  await phone.goto('/case#date=2027-03-12&level=easy');
  await look(phone, 'case-sealed', 'still sealed');
  await phone.goto(LONGEST_CASE);
  await look(phone, 'case-desk', 'Already in the notebook');
  await open(phone, 'case-hint', 'Hint');
  await peek(phone, 'case-hint-why', 'Tell me what follows, and why', /for me$/);
  await peek(phone, 'case-give-up', 'Show the solution');

  const [suspect, weapon, room] = caseOf(LONGEST_DAY, 'hard').solution;
  await open(phone, 'case-accuse', 'Accuse');
  await choose(phone, [suspect, weapon, room === 'hall' ? 'study' : 'hall']);
  await peek(phone, 'case-wrong', 'Check my accusation', 'That cannot be right');
  await button(phone, 'Accuse').click();
  await choose(phone, [suspect, weapon, room]);
  await open(phone, 'case-closed', 'Check my accusation', 'Case closed!');

  const tv = await party.tv(undefined, TV);
  await tv.clock.setFixedTime(TODAY);
  await tv.goto(`${LONGEST_CASE}&view=class`);
  await look(tv, 'tv-case-class', 'Solve it alone');
  await button(tv, 'Show the solution').click();
  // Not as a TV's: the whole argument is there to be scrolled through.
  await open(tv, 'case-class-solution', 'Show the solution', 'Start again');
};

export const notepad: Tour = async (party, { look, open, peek }) => {
  const page = await party.phone(PHONE);
  await page.goto('/notepad');
  await look(page, 'pad-set-up', 'Start the game');
  await button(page, 'Add a player').click();
  await page.getByRole('radio', { name: 'Face up', exact: true }).check();
  await open(page, 'pad-set-up-refused', 'Start the game', 'Your hand has');

  const keep = async (text: string) => {
    await page.evaluate((text) => localStorage.setItem('parlour:clue-notepad', text), text);
    await page.reload();
  };
  const kept = readFileSync(PAD, 'utf8');
  await keep(kept.slice(0, 200));
  await look(page, 'pad-damaged', 'is damaged');
  await peek(page, 'pad-replace', 'Replace it');
  await keep(
    kept
      .replace('"facts"', '"full"')
      .replace('The Shed', 'Vaja')
      .replace(/"Who hid.*?"/, 'null'),
  );
  await look(page, 'pad-logging', 'Three cards, then who showed');
  await page.getByRole('radio', { name: 'You', exact: true }).check();
  for (const card of ['plum', 'rope', 'kitchen'] as const) await tile(page, card).click();
  await look(page, 'pad-who-showed', 'Who showed a card?');
  await open(page, 'pad-which-card', 'Zoë', 'Skip this');
  await open(page, 'pad-conflict', 'Skip this', 'See which');
  await open(page, 'pad-entries', 'See which', 'Tap what is wrong');
  await peek(page, 'pad-mending', /^#2 You: Plum/);
  await peek(page, 'pad-other', 'Other…');
  await open(page, 'pad-notebook', 'Notebook', page.locator('td', { hasText: '%' }));
  await open(page, 'pad-menu', 'Menu');
  await open(page, 'pad-change-set-up', 'Change set-up', 'Save the changes');
};

/** Each language has a course of its own, so it is played once in each. */
export const practice: Tour = async (party, { lookIn }) => {
  const page = await party.phone(PHONE);
  await page.clock.install();
  await page.goto('/practice');
  await page.getByRole('main').waitFor();

  for (const language of IN_TURN) {
    const say = speaking(language);
    const course = (key: string) => say(`dividend-practice.course.${key}`);
    const coach = (key: string) => say(`dividend-practice.practice.${key}`);
    const look = async (name: string, key: string) => {
      await page.getByText(coach(key)).first().waitFor();
      await lookIn([language], page, `practice-${name}`);
    };
    const tap = (name: string) => button(page, name).dispatchEvent('click');
    const guess = async (lesson: string) => {
      const object = course(`${lesson}.one.target`);
      await tap(object);
      await tap(say('dividend.play.guessIt', { object }));
    };
    const moveOn = async () => {
      await page.clock.fastForward(1000);
      await page.locator('.action-bar [data-tone=primary]:not([aria-disabled=true])').click();
    };
    const write = async () => {
      for (const id of ['where', 'look', 'do']) {
        const channel = say(`dividend.channelWords.name.${id}`);
        const field = page.getByLabel(say('dividend.desk.yourClue', { channel }), { exact: true });
        await field.fill('Vaja');
        await field.press('Enter');
      }
    };

    await page.evaluate(inspect, { languages: [language], tv: false, whole: [] });
    await look('first', 'first');
    await guess('first');
    await look('reveal', 'reveal');
    await moveOn();
    await look('second', 'second');
    await guess('second');
    await moveOn();
    await look('third', 'third');
    await guess('third');
    await moveOn();
    await look('writing', 'write');
    await write();
    await look('done', 'doneLine');

    await tap(coach('futures.try'));
    await look('futures-writing', 'futures.write');
    await write();
    await look('futures-decoding', 'futures.decode');
    await guess('market');
    await moveOn();
    await look('futures-looking-on', 'futures.lookOn');
    await tap(course('round.one.target'));
    await page.clock.fastForward(2000);
    await moveOn();
    await look('futures-done', 'futures.doneLine');
    await tap(coach('tryClassic'));
  }
};
