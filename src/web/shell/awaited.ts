import { useEffect, useState } from 'preact/hooks';
import { phraseOf } from '../../board/errors.js';
import { say } from './messages.js';
import { notify } from './notices.js';
import { translated } from './translations.js';

/** What `load` gives for this `key`, once it has come. If it fails, the user is told. */
export function useAwaited<T>(load: () => Promise<T>, key: unknown = true): T | undefined {
  const [arrived, setArrived] = useState<{ key: unknown; value: T }>();
  useEffect(() => {
    let wanted = true;
    load()
      .finally(translated)
      .then(
        (value) => wanted && setArrived({ key, value }),
        (error) => wanted && notify(say.notLoaded(phraseOf(error)), 'problem'),
      );
    return () => void (wanted = false);
  }, [key]);
  return arrived && arrived.key === key ? arrived.value : undefined;
}
