import type { JSX } from 'preact';
import type { Phrase } from '../../board/language.js';
import { addressOf } from '../../play/address.js';
import { rungsOf } from '../../solve/rungs.js';
import { notify } from '../shell/notices.js';
import { t } from '../shell/phrases.js';
import { linkCaveat } from '../shell/sharing.js';
import { Button, Select } from '../ui/controls.js';
import type { Coach } from './coach.js';
import type { Session } from './session.js';
import { HELP } from './words.js';

const SAY = {
  rung: { en: 'Hints may use', ja: 'ヒントに使う考え方' },
  any: { en: 'Any reasoning', ja: 'すべて' },
  upTo: (name: Phrase): Phrase => ({ en: `Up to: ${name.en}`, ja: `「${name.ja}」まで` }),
  copy: { en: 'Copy a link to this puzzle', ja: 'このパズルのリンクをコピー' },
  copied: (caveat?: Phrase): Phrase => ({
    en: `The link is copied. ${caveat?.en ?? ''}`,
    ja: `リンクをコピーしました。${caveat?.ja ?? ''}`,
  }),
  uncopied: {
    en: 'The browser would not copy the link. It is in the address bar.',
    ja: 'コピーできませんでした。アドレスバーのリンクをお使いください。',
  },
};

interface MenuProps {
  readonly session: Session;
  readonly coach: Coach;
  readonly onKeys: () => void;
  /** Called before any action. */
  readonly onPick?: () => void;
}

/** The help that has no button of its own. */
export function Menu({ session, coach, onKeys, onPick }: MenuProps): JSX.Element {
  const { puzzle } = session.game.peek();
  const copy = async (): Promise<void> =>
    navigator.clipboard.writeText(new URL(addressOf(puzzle), location.href).href);
  const items: [Phrase, () => unknown][] = [
    [HELP.explain, () => (coach.advice.value = { kind: 'pick' })],
    [HELP.group, () => coach.showGroup()],
    [HELP.rewind, () => coach.rewind()],
    [HELP.solution, () => coach.showSolution()],
    [HELP.restart, () => session.play('restart')],
    [
      SAY.copy,
      () =>
        copy().then(
          () => notify(SAY.copied(linkCaveat())),
          () => notify(SAY.uncopied),
        ),
    ],
    [HELP.keys, onKeys],
  ];
  return (
    <>
      <Select<string | undefined>
        label={t(SAY.rung)}
        value={coach.rung.value}
        options={[
          { value: undefined, text: t(SAY.any) },
          ...rungsOf(puzzle.genre).map(({ id, name }) => ({ value: id, text: t(SAY.upTo(name)) })),
        ]}
        onChange={(id) => {
          coach.rung.value = id;
          coach.dismiss();
        }}
      />
      <div class="menu">
        {items.map(([name, action]) => (
          <Button
            key={name.en}
            kind="quiet"
            onClick={() => {
              onPick?.();
              action();
            }}
          >
            {t(name)}
          </Button>
        ))}
      </div>
    </>
  );
}
