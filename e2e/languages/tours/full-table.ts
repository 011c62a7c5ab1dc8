import { QUICK, SUSPECTS } from '@parlour/clue/rules';
import { Sitting } from '../../clue/sitting';
import { connectAll, send } from '../../dividend/play';
import { BOARDS, CLUES, LONG_NAMES } from '../cast';
import { PHONE, TV, type Tour } from '../looking';

/** The most players, with the longest names, beside a host's controls. */
export const fullTable: Tour = async (party, { look }) => {
  const settings = { ...BOARDS, mode: 'futures', writingSeconds: 600 };
  const { code, token } = await party.api.createRoom({ game: 'dividend', settings });
  const members = [];
  for (const name of LONG_NAMES) members.push({ name, ...(await party.api.join(code, name)) });
  const lines = await connectAll(party, code, members);
  const host = await party.connect(code, token);
  const tv = await party.hostingTv(code, token, TV);

  await look(await party.tv(code, TV), 'tv-full-lobby', LONG_NAMES[11]);
  await look(tv, 'hosting-table-full', LONG_NAMES[11]);
  await send(host, { type: 'start' });
  for (const line of lines.slice(0, -1)) {
    for (const [channel, text] of Object.entries(CLUES))
      await send(line, { type: 'write', channel, text });
  }
  await look(tv, 'tv-full-writing', '11 of 12 have finished');
  const phone = await party.seat(code, members[0]!, PHONE);
  await look(phone, 'full-writing', '11 of 12 have finished');
  await send(host, { type: 'close-writing' });
  const { me } = await lines[1].until(({ table }) => !table.writing);
  await send(lines[0], { type: 'buy', channel: 'where' });
  await look(tv, 'tv-full-buying', CLUES.where);
  for (const line of lines.slice(4)) await send(line, { type: 'hunch', object: me.target });
  await send(lines[0], { type: 'guess', object: me.target });
  await look(tv, 'tv-full-reveal', 'right hunches');
  await send(host, { type: 'abandon' });
  await look(tv, 'tv-full-unfinished', 'The session ended early');

  for (const line of lines.slice(6)) await send(line, { type: 'leave' });
  await send(host, { type: 'rematch', game: 'clue' });
  await send(host, { type: 'configure', settings: QUICK });
  // Not as a TV's: a host has a mouse, and scrolls through the settings.
  await look(tv, 'hosting-table-between-games', 'The evening so far');
  for (const [at, suspect] of SUSPECTS.entries()) await send(lines[at], { type: 'pick', suspect });
  await look(
    phone,
    'full-suspects',
    phone.getByRole('button', { name: `Professor Plum ${LONG_NAMES[5]}` }),
  );
  const game = await Sitting.at(party, code, members.slice(0, 6));
  await game.after(() => host.act({ type: 'start' }));
  const [suspect, weapon, room] = game.solution;
  await look(tv, 'tv-full-clue', 'How it goes');
  await game.act({ type: 'move', to: room });
  await game.act({ type: 'suggest', suspect, weapon });
  await look(tv, 'tv-full-suggested', 'Nobody could show');
  while (game.table.phase !== 'over')
    await game.act({ type: 'accuse', suspect, weapon, room: room === 'hall' ? 'study' : 'hall' });
  await tv.getByRole('region', { name: 'Honours' }).waitFor();
  await look(tv, 'tv-full-last-standing', 'Everyone else accused wrongly');
};
