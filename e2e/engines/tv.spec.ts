import { Sitting } from '../clue/sitting';
import { CLUES, connectAll, sealBySocket, send } from '../dividend/play';
import type { Party } from '../party';
import { test } from '.';
import { expectPieces } from './board';
import { TV, type Screen } from './screen';

const NAMES = ['Ann', 'Bo', 'Cy'];

async function watchDividend(tv: Screen, party: Party) {
  const { code, members } = await party.room('dividend', NAMES, { seconds: null });
  const lines = await connectAll(party, code, members);
  await tv.open(`/r/${code}/table`, TV);
  await tv.shows(/Cy/);
  await tv.check('tv-lobby');
  await send(lines[0]!, { type: 'start' });
  for (const [round, decoder] of lines.entries()) {
    const helper = lines[(round + 1) % lines.length]!;
    await sealBySocket(helper);
    await send(decoder, { type: 'buy', channel: 'where' });
    await tv.shows(new RegExp(CLUES.where), 'main');
    if (round === 0) await tv.check('tv-dividend-shopping');
    await send(decoder, { type: 'guess', object: helper.view.me!.target });
    await tv.shows(/Right!/i, 'main');
    if (round === 0) await tv.check('tv-dividend-reveal');
    await send(decoder, { type: 'next' });
  }
  await tv.shows(/^Final score/, 'h1');
  await tv.check('tv-dividend-final');
}

async function watchClue(tv: Screen, party: Party) {
  const { code, members } = await party.room('clue', NAMES);
  const game = await Sitting.at(party, code, members);
  await game.act({ type: 'start' }, members[0]);
  await tv.open(`/r/${code}/table`, TV);
  while (game.table.log.at(-1)?.type !== 'suggestion' || game.table.phase !== 'end')
    await game.step();
  await tv.shows(/suggested/);
  await expectPieces(tv, game.table);
  await tv.check('tv-clue');
  const [suspect, weapon, room] = game.solution;
  await game.act({ type: 'accuse', suspect, weapon, room });
  await tv.shows(/wins/, 'h1');
  await tv.check('tv-clue-won');
}

for (const engine of ['WebKit', 'Firefox'] as const) {
  test(`a TV shows both games with no scrolling in ${engine}`, async ({ party, launch }) => {
    const tv = await launch(engine);
    await watchDividend(tv, party);
    await watchClue(tv, party);
  });
}
