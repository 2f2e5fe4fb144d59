import './shell/shell.css';

import { type ReactNode, useEffect, useRef } from 'react';

import { useStatus } from './app/engine.js';
import { dismiss, useNotice } from './app/notices.js';
import { href, useRoute, type View, VIEWS } from './app/route.js';
import { switchTheme, useTheme } from './app/theme.js';
import { capitalised } from './common/words.js';
import { useIsRunningPackStale } from './pack/drafts.js';
import { PackView } from './pack/PackView.js';
import { Icon } from './parts/Icon.js';
import { PersonView } from './person/PersonView.js';
import { PlayView } from './play/PlayView.js';
import { Boundary } from './shell/Boundary.js';
import { ClockBar } from './shell/ClockBar.js';
import { WorldMenu } from './shell/WorldMenu.js';
import { SocietyView } from './society/SocietyView.js';
import { TableView } from './table/TableView.js';
import { TownView } from './town/TownView.js';
import { TuningView } from './tuning/TuningView.js';

const PAGES: Record<View, () => ReactNode> = {
  town: TownView,
  person: PersonView,
  society: SocietyView,
  tuning: TuningView,
  pack: PackView,
  table: TableView,
  play: PlayView,
};

export function App(): ReactNode {
  const { view } = useRoute();
  const title = useStatus((status) => status.title);
  const main = useRef<HTMLElement>(null);
  const Page = PAGES[view];

  useEffect(() => {
    main.current?.scrollTo(0, 0);
    // The link that led here may have gone with its view.
    if (document.activeElement === document.body && location.hash)
      main.current?.focus({ preventScroll: true });
  }, [view]);

  return (
    <>
      <title>{`${capitalised(view)} · ${title} · Fateloom`}</title>
      <Header view={view} />
      <main ref={main} tabIndex={-1} className={`view-${view}`}>
        <Boundary key={view}>
          <Page />
        </Boundary>
      </main>
      {view !== 'table' && <ClockBar />}
      <Notices />
    </>
  );
}

function Header({ view }: { view: View }): ReactNode {
  const other = useTheme(({ theme }) => (theme === 'dark' ? 'light' : 'dark'));
  const isStale = useIsRunningPackStale();
  return (
    <header className="top">
      <span className="brand">
        <img src="icon.svg" alt="" /> Fateloom
      </span>
      <nav aria-label="Views">
        {VIEWS.map((each) => (
          <a key={each} href={href(each)} aria-current={each === view ? 'page' : undefined}>
            {capitalised(each)}
            {each === 'pack' && isStale && (
              <span className="dot" role="img" aria-label="has changes to load" title="Has changes to load" />
            )}
          </a>
        ))}
      </nav>
      <WorldMenu />
      <button
        className="icon"
        onClick={switchTheme}
        aria-label={`Switch to ${other}`}
        title={`Switch to ${other}`}
      >
        <Icon name={other} />
      </button>
    </header>
  );
}

function Notices(): ReactNode {
  const { notice } = useNotice();
  return (
    <aside className="notices" aria-label="Notices" aria-live="polite">
      {notice && (
        <div className={notice.isError ? 'notice bad' : 'notice'}>
          <p role={notice.isError ? 'alert' : undefined}>{notice.text}</p>
          <button className="icon" onClick={dismiss} aria-label="Close">
            <Icon name="close" />
          </button>
        </div>
      )}
    </aside>
  );
}
