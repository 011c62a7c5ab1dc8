import type { Member, Party } from '../party';
import type { Screen } from './screen';

/** Opens the link and types a name. The seat's token lets a socket see what the screen should. */
export async function sitDown(
  screen: Screen,
  party: Party,
  code: string,
  name: string,
): Promise<Member> {
  await screen.open(`/r/${code}`);
  await screen.shows(/Take a seat/i);
  await screen.type(/^Your name/i, name);
  await screen.check('join');
  await screen.click('button', /^Take a seat/i);
  await screen.shows(new RegExp(name), 'li');
  const kept = await screen.run((key) => localStorage.getItem(key), `parlour:seat:${code}`);
  const { token } = JSON.parse(kept!);
  return { name, token, seat: (await party.connect(code, token)).view.me!.seat! };
}
