import { ENCODINGS, type Region } from '@parlour/dividend/files/terms';
import { ENCODING } from '@words/dividend-boards';
import { useEffect, useState, type ReactNode } from 'react';
import { isolate, useText } from '@/kit/language';
import styles from './own-boards.module.css';
import { readAs, tellingWord } from './telling-word';
import type { Upload } from './upload';

/** Few people know their file's encoding, so each is shown with how it would spell one of their words. */
export function EncodingChoice({ upload }: { readonly upload: Upload }): ReactNode {
  const t = useText(ENCODING);
  const { doubt, pending } = upload;
  const file = doubt?.file;
  const [word, setWord] = useState<Uint8Array | null>(null);

  useEffect(() => {
    file?.arrayBuffer().then(
      (buffer) => setWord(tellingWord(new Uint8Array(buffer))),
      () => setWord(null),
    );
  }, [file]);

  if (!doubt) return null;
  return (
    <label className={styles.field}>
      {t('label')}
      <select
        className="input"
        aria-busy={pending || undefined}
        value={doubt.encoding}
        onChange={({ target }) => !pending && void upload.send(doubt.file, target.value)}
      >
        <option value="">{t('guess')}</option>
        {(Object.keys(ENCODINGS) as Region[]).map((region) => (
          <optgroup key={region} label={t(`region.${region}`)}>
            {ENCODINGS[region].map((name) => {
              const spelt = word && region !== 'unicode' ? readAs(word, name) : null;
              return (
                <option key={name} value={name}>
                  {spelt ? `${isolate(spelt)} (${name})` : name}
                </option>
              );
            })}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
