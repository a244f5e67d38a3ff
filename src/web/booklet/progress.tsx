import type { JSX } from 'preact';
import { t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import { say } from './messages.js';

interface ProgressProps {
  readonly label: string;
  readonly done: number;
  readonly total: number;
  readonly onCancel: () => void;
}

export function Progress({ label, done, total, onCancel }: ProgressProps): JSX.Element {
  return (
    <div class="row spread">
      <progress aria-label={label} value={done} max={total} />
      <span class="muted small">
        {Math.floor(done)}/{total}
      </span>
      <Button onClick={onCancel}>{t(say.cancel)}</Button>
    </div>
  );
}
