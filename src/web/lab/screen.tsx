import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { GENRES } from '../../genres/index.js';
import { STUDIES } from '../../study/catalogue.js';
import { t } from '../shell/phrases.js';
import { navigate, route } from '../shell/route.js';
import { Choice } from '../ui/controls.js';
import { Findings } from './findings.js';
import './lab.css';
import { Rerun } from './rerun.js';
import stored from './results.json?raw';
import { TableView } from './table-view.js';
import type { Results } from './worker.js';

const FULL_RUN = JSON.parse(stored) as Results;
const FIRST_SHOWN = 'rungs';

const SAY = {
  title: { en: 'Lab', ja: '実験室' },
  lead: {
    en: 'What random boards show about these genres. Each sampled figure has its 95% interval in brackets, and you can measure it again here.',
    ja: '無作為な盤面から各パズルの性質を測ります。標本の値には括弧内に95%区間を添えてあり、この場で測り直せます。',
  },
  terms: {
    en: 'A raw board is a random legal shading with its clues read off. Its lean is the chance of shading a cell (0.5 unless stated), and its density the share of its numbers shown. The rungs run from the simplest deductions up to probe, one what-if, and pair, a what-if inside another. The law says that probe finishes every unique board.',
    ja: '無作為な盤面とは、ルールを満たす塗り方を無作為に選び、ヒントを読み取ったものです。偏りはマスを塗る確率（記載がなければ0.5）、密度は見せる数字の割合です。段は最も簡単な推論から、仮定を一つ置くprobe、仮定を二重に置くpairまであります。法則とは、唯一解の盤面はすべてprobeで解けるという説です。',
  },
  genre: { en: 'Genre', ja: '種類' },
  studies: { en: 'Studies', ja: '調査' },
};

function storedResults(study: string, genre: string): Results {
  const belongs = (one: { study: string; genre: string }): boolean =>
    one.study === study && one.genre === genre;
  return { tables: FULL_RUN.tables.filter(belongs), findings: FULL_RUN.findings.filter(belongs) };
}

/** Its address is `#lab/genre/study`. */
export default function LabScreen(): JSX.Element {
  const [, genreId, studyId] = route.value;
  const genres = GENRES.filter(({ id }) => FULL_RUN.tables.some(({ genre }) => genre === id));
  const genre = (genres.find(({ id }) => id === genreId) ?? genres[0]).id;
  const studies = STUDIES.filter(({ id }) => storedResults(id, genre).tables.length > 0);
  const study =
    studies.find(({ id }) => id === studyId) ??
    studies.find(({ id }) => id === FIRST_SHOWN) ??
    studies[0];
  return (
    <div class="page stack lab">
      <h1>{t(SAY.title)}</h1>
      <p class="muted">{t(SAY.lead)}</p>
      <Choice
        label={t(SAY.genre)}
        value={genre}
        options={genres.map(({ id, wording }) => ({ value: id, text: t(wording.name) }))}
        onChange={(id) => navigate('lab', id, study.id)}
      />
      <nav class="row" aria-label={t(SAY.studies)}>
        {studies.map(({ id, name }) => (
          <a
            key={id}
            class="button"
            href={`#lab/${genre}/${id}`}
            aria-current={id === study.id ? 'true' : undefined}
          >
            {t(name)}
          </a>
        ))}
      </nav>
      <h2>{t(study.summary)}</h2>
      <Bench key={`${genre}/${study.id}`} genre={genre} study={study.id} />
      <p class="muted small">{t(SAY.terms)}</p>
    </div>
  );
}

function Bench({ study, genre }: { study: string; genre: string }): JSX.Element {
  const own = useSignal<Results>();
  const { tables, findings } = own.value ?? storedResults(study, genre);
  return (
    <>
      <Rerun study={study} genre={genre} results={own} />
      {tables.map((table) => (
        <TableView key={table.id} table={table} />
      ))}
      {findings.length > 0 && <Findings findings={findings} />}
    </>
  );
}
