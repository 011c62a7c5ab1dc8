import { isRoom, SUSPECTS, WEAPONS, type Card } from '@parlour/clue/rules';
import { Sitting, titled } from '../clue/sitting';
import { CLUES, connectAll, sealBySocket, send } from '../dividend/play';
import type { Member, Party } from '../party';
import { ENGINES, expect, test, type Engine } from '.';
import { expectPieces } from './board';
import { sitDown } from './guest';
import type { Screen } from './screen';

/** Bo writes every clue in one round and decodes in the next. */
async function playDividend(screen: Screen, party: Party) {
  const { code, members } = await party.room('dividend', ['Ann'], { seconds: null });
  members.push(await sitDown(screen, party, code, 'Bo'));
  members.push({ name: 'Cy', ...(await party.api.join(code, 'Cy')) });
  const lines = await connectAll(party, code, members);
  const [ann, bo, cy] = [lines[0]!, lines[1]!, lines[2]!];
  await screen.check('dividend-lobby');
  await send(ann, { type: 'start' });

  await screen.click('button', /^Tap to see the target/i);
  await bo.until(({ table }) => table !== null);
  await screen.shows(new RegExp(bo.view.me!.target!), '.face-down');
  await screen.check('dividend-helper');
  await sealBySocket(cy, ['look']);
  for (const channel of ['where', 'do'] as const) {
    await screen.type(new RegExp(`^Your ${channel} clue`, 'i'), CLUES[channel]);
    await screen.click('button', new RegExp(`^Seal ${channel}`, 'i'));
    await expect
      .poll(() => cy.view.me!.slips![channel])
      .toMatchObject({ sealed: true, text: CLUES[channel] });
  }
  await send(ann, { type: 'buy', channel: 'where' });
  await send(ann, { type: 'guess', object: cy.view.me!.target });
  await send(ann, { type: 'next' });

  await sealBySocket(cy);
  await screen.click('button', /^LOOK\b.*2/i);
  await screen.click('button', /^Buy LOOK/i);
  await screen.shows(new RegExp(CLUES.look), 'main');
  await screen.click('button', new RegExp(`^${cy.view.me!.target}$`, 'i'));
  await screen.check('dividend-decoder');
  await screen.click('button', /^Guess/i);
  await screen.shows(/Right!/i, 'main');
  await screen.check('dividend-reveal');
  await screen.click('button', /^Next round/i);

  await ann.until(({ me }) => Boolean(me!.slips) && ann.view.table!.phase !== 'reveal');
  await sealBySocket(ann);
  await send(cy, { type: 'pass' });
  await send(cy, { type: 'next' });
  await screen.shows(/^Final score: 13/, 'h1');
  await screen.check('dividend-final');
}

/** Cy plays on until he has shown a card and been shown one, then accuses and opens the review. */
async function playClue(screen: Screen, party: Party) {
  const { code, members } = await party.room('clue', ['Ann', 'Bo'], { assist: 'full' });
  const cy = await sitDown(screen, party, code, 'Cy');
  const game = await Sitting.at(party, code, [...members, cy]);
  const click = (name: RegExp, steps = 1) => game.after(() => screen.click('button', name), steps);
  const checked = new Set<string>();
  const checkOnce = async (name: string, line: RegExp) => {
    await screen.shows(line, 'h1');
    if (!checked.has(name)) await screen.check(`clue-${name}`);
    checked.add(name);
  };
  await screen.check('clue-lobby');
  await game.act({ type: 'start' }, members[0]);
  await screen.click('button', /^Tap to see your/i);
  await screen.check('clue-hand');

  const [suspect, weapon, room] = game.solution;
  /** A suspect and a weapon that these players can answer for, if they hold any. */
  function heldBy(...holders: Member[]) {
    const held = (card: Card) => holders.some((holder) => game.me(holder).hand.includes(card));
    return [SUSPECTS.find(held) ?? suspect, WEAPONS.find(held) ?? weapon] as const;
  }
  async function decide() {
    const { destinations, showable, seen } = game.me(cy);
    switch (game.table.phase) {
      case 'start':
        return click(/^Roll the die/i);
      case 'move':
        await checkOnce('move', /You rolled/i);
        return destinations.some(isRoom) ? click(/^Enter /i) : click(/^Towards the Ballroom/i, 2);
      case 'suggest':
        for (const card of heldBy(...members)) await screen.click('radio', titled(card));
        await checkOnce('suggest', /suggest/i);
        return click(/^Suggest$/i);
      case 'disprove':
        await checkOnce('show', /show/i);
        return click(titled(showable[0]!, 'Show'));
      default:
        if (seen.length > 0 && !checked.has('shown')) {
          await screen.click('button', /showed you a card/i);
          await screen.shows(new RegExp(`has [\\w. ]*${seen[0]!.card.replace('-', ' ')}`, 'i'));
          await checkOnce('shown', /End your turn/i);
        }
        return click(/^End turn/i);
    }
  }
  while (!checked.has('show') || !checked.has('shown')) {
    if (game.awaited === cy) await decide();
    else await game.step('lounge', [...heldBy(cy), room]);
  }
  await expectPieces(screen, game.table);

  // Odds and reasons come from the worker.
  await screen.click('button', /^Notebook/i);
  await screen.shows(/\d%/, 'table');
  await screen.check('clue-notebook');
  await screen.click('button', new RegExp(`${titled(game.me(cy).hand[0]!).source}, Envelope`, 'i'));
  await screen.shows(/A card is in one place only/, 'dialog');
  await screen.check('clue-why');
  await screen.click('button', /^Close/i);

  while (game.awaited !== cy || !game.me(cy).can.includes('accuse')) await game.step();
  await screen.click('button', /^Accuse$/i);
  for (const card of game.solution) await screen.click('radio', titled(card));
  await screen.check('clue-accuse');
  await screen.click('button', /^Continue/i);
  await click(/^Accuse and open/i);
  await screen.shows(/^You win/, 'h1');
  await screen.check('clue-won');

  await screen.click('link', /^Review this game/i);
  await screen.shows(/The cards are dealt/);
  await screen.click('button', /^Next/i);
  await screen.shows(/Turn 1 of .* rolled/i);
  await screen.click('radio', /^Cy$/);
  await screen.shows(/\d%/, 'table');
  await screen.check('clue-review');
}

for (const engine of Object.keys(ENGINES) as Engine[]) {
  test(`a phone plays both games from the link to the end in ${engine}`, async ({
    party,
    launch,
  }) => {
    const screen = await launch(engine);
    await test.step('The Clue Dividend', () => playDividend(screen, party));
    await test.step('Clue', () => playClue(screen, party));
  });
}
