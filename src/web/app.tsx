import { useSignal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { SCREENS, type Screen } from './screens.js';
import { Notices } from './shell/notices.js';
import { t } from './shell/phrases.js';
import { route } from './shell/route.js';
import { Settings } from './shell/settings.js';
import { Button } from './ui/controls.js';

const SAY = {
  screens: { en: 'Screens', ja: '画面' },
  settings: { en: 'Settings', ja: '設定' },
  failed: { en: 'This screen could not be shown', ja: 'この画面を表示できませんでした' },
  reload: { en: 'Reload', ja: '再読み込み' },
};

export function App(): JSX.Element {
  const current = SCREENS.find(({ id }) => id === route.value[0]) ?? SCREENS[0];
  const settingsOpen = useSignal(false);
  const title = current === SCREENS[0] ? 'Shadewright' : `${t(current.name)} · Shadewright`;
  useEffect(() => void (document.title = title), [title]);
  return (
    <>
      <header class="masthead">
        <span class="wordmark">
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>Shadewright</span>
        </span>
        <nav aria-label={t(SAY.screens)}>
          {SCREENS.map(({ id, name }) => (
            <a key={id} href={`#${id}`} aria-current={id === current.id ? 'page' : undefined}>
              {t(name)}
            </a>
          ))}
        </nav>
        <Button
          kind="quiet"
          icon="settings"
          label={t(SAY.settings)}
          onClick={() => (settingsOpen.value = true)}
        />
      </header>
      <main>
        <Notices />
        <LoadedScreen key={current.id} screen={current} />
      </main>
      {settingsOpen.value && <Settings onClose={() => (settingsOpen.value = false)} />}
    </>
  );
}

function LoadedScreen({ screen }: { screen: Screen }): JSX.Element | null {
  const loaded = useSignal<{ default: ComponentType }>();
  const loadError = useSignal<unknown>();
  const [renderError] = useErrorBoundary();
  useEffect(() => {
    screen.load().then(
      (module) => (loaded.value = module),
      (error) => (loadError.value = error),
    );
  }, []);
  const error = loadError.value ?? renderError;
  if (error) {
    return (
      <div class="page stack">
        <h1>{t(SAY.failed)}</h1>
        <p class="muted">{String(error)}</p>
        <p>
          <Button onClick={() => location.reload()}>{t(SAY.reload)}</Button>
        </p>
      </div>
    );
  }
  const Shown = loaded.value?.default;
  return Shown ? <Shown /> : null;
}
