import { test } from 'vitest';
import { REGISTRY } from '../../src/games/registry';
import { checkAbsences, stepsFor, tryAny, type Player } from './absences';

const resourceful: Player = (sitting, seat, absent) => {
  const { room } = sitting.view(seat);
  const standIns = room.waitingFor
    .filter((other) => absent.includes(other))
    .map((other) => ({ type: 'stand-in', seat: other }));
  const hopeless = sitting.now - room.waitingSince >= 180_000;
  const wishes = [...stepsFor(sitting, seat), ...standIns, { type: 'take-host' }];
  if (tryAny(sitting, seat, hopeless ? [...wishes, { type: 'abandon' }] : wishes)) return true;
  sitting.act(seat, { type: 'nudge' });
  return false;
};

test.each(REGISTRY.map(({ game }) => game))(
  'in $id, whoever is present gets on without any set of the others',
  (game) => checkAbsences(game, resourceful),
);
