import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DIFFICULTY_NAMES } from '../../explain/difficulty.js';
import { isWithinReach } from '../../generate/bank.js';
import { ORDERABLE_DIFFICULTIES, orderableRungs, SIDE_RANGE } from '../../generate/request.js';
import { GENRES } from '../../genres/all.js';
import { rungById } from '../../solve/rungs.js';
import { t } from '../shell/phrases.js';
import { Button, Choice, Select } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { SizeFields } from '../ui/number-field.js';
import { Dailies } from './dailies.js';
import { feasible, order, placeOrder, type Order } from './order.js';

const SIDES = [6, 8, 10, 14, 17];
const OTHER = 0;

const SAY = {
  title: { en: 'New puzzle', ja: '新しいパズル' },
  genre: { en: 'Genre', ja: '種類' },
  size: { en: 'Size', ja: '大きさ' },
  other: { en: 'Other', ja: '指定' },
  difficulty: { en: 'Difficulty', ja: '難易度' },
  rung: { en: 'Or by the reasoning it needs', ja: 'または必要な考え方で選ぶ' },
  byDifficulty: { en: 'Go by difficulty', ja: '難易度で選ぶ' },
  make: { en: 'Make puzzle', ja: '作る' },
};

export function NewDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const wanted = feasible(order.value);
  const { genre, width, height, grade } = wanted;
  const custom = useSignal(width !== height || !SIDES.includes(width));
  const change = (changes: Partial<Order>): void =>
    void (order.value = { ...order.value, ...changes });
  const option = (
    value: string,
    text: string,
  ): { value: string; text: string; disabled: boolean } => ({
    value,
    text,
    disabled: !isWithinReach(genre, wanted, value),
  });
  const rungs = orderableRungs(genre);
  const submit = (event: Event): void => {
    event.preventDefault();
    onClose();
    placeOrder(wanted);
  };
  return (
    <Dialog title={t(SAY.title)} onClose={onClose}>
      <form class="stack order" onSubmit={submit}>
        <Choice
          label={t(SAY.genre)}
          value={genre}
          options={GENRES.map(({ id, wording }) => ({ value: id, text: t(wording.name) }))}
          onChange={(id) => change({ genre: id })}
        />
        <Choice
          label={t(SAY.size)}
          value={custom.value ? OTHER : width}
          options={[
            ...SIDES.map((side) => ({ value: side, text: `${side}` })),
            { value: OTHER, text: t(SAY.other) },
          ]}
          onChange={(side) => {
            custom.value = side === OTHER;
            if (side !== OTHER) change({ width: side, height: side });
          }}
        />
        {custom.value && <SizeFields size={wanted} onChange={change} {...SIDE_RANGE} />}
        <Choice
          label={t(SAY.difficulty)}
          value={grade}
          options={ORDERABLE_DIFFICULTIES.map((id) => option(id, t(DIFFICULTY_NAMES[id])))}
          onChange={(id) => change({ grade: id })}
        />
        <Select
          label={t(SAY.rung)}
          value={rungs.includes(grade) ? grade : ORDERABLE_DIFFICULTIES[0]}
          options={[
            { value: ORDERABLE_DIFFICULTIES[0], text: t(SAY.byDifficulty) },
            ...rungs.map((id) => option(id, t(rungById(genre, id).name))),
          ]}
          onChange={(id) => change({ grade: id })}
        />
        <Button kind="primary">
          {t(SAY.make)} · {width}×{height}
        </Button>
      </form>
      <Dailies onPick={onClose} />
    </Dialog>
  );
}
