import { assistOf, type Assist } from '@parlour/clue/rules';
import { LOBBY } from '@words/clue';
import { useState, type ReactNode } from 'react';
import { Button } from '@/kit';
import { isolate, useText } from '@/kit/language';
import { Setting, useCan, useRoom } from '../room';
import { useAssists } from './options';

/** More or less help for single seats. Everyone sees who has it. */
export function SeatHelp(): ReactNode {
  const t = useText(LOBBY);
  const host = useCan()('configure');
  const levels = useAssists();
  const { seats, settings } = useRoom().view.room;
  const [open, setOpen] = useState(false);
  const people = seats.filter(({ bot }) => bot === null);

  /** Those who have left are dropped, and so is help that is the room's anyway. */
  const assistsWith = (seat: string, level: Assist): Record<string, Assist> =>
    Object.fromEntries(
      people
        .map(({ id }) => [id, id === seat ? level : assistOf(settings, id)] as const)
        .filter(([, own]) => own !== settings.assist),
    );
  return (
    <>
      {people
        .filter(({ id }) => (open && host) || assistOf(settings, id) !== settings.assist)
        .map(({ id, name }) => (
          <Setting
            key={id}
            name="assists"
            label={t('assistFor', { name: isolate(name) })}
            options={levels.map(({ value, label }) => ({
              value: value === assistOf(settings, id) ? settings.assists : assistsWith(id, value),
              label,
            }))}
          />
        ))}
      {host && !open && people.length > 1 && (
        <Button tone="quiet" onClick={() => setOpen(true)}>
          {t('assistEach')}
        </Button>
      )}
    </>
  );
}
