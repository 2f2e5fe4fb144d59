import './table.css';

import { type ReactNode, useEffect, useState } from 'react';

import { engine } from '../app/engine.js';
import { attempt } from '../app/notices.js';
import { href, useRoute } from '../app/route.js';
import { Pending } from '../parts/Card.js';
import { Dialog } from '../parts/Dialog.js';
import { download, FileButton, readSave } from '../parts/files.js';
import { Icon } from '../parts/Icon.js';
import { useAction } from '../parts/useAction.js';
import { DiceTab } from './DiceTab.js';
import { FightTab } from './FightTab.js';
import { type Language, refresh, useLanguage, useTable, useWords } from './state.js';

const undo = (): void => attempt(() => engine.table.undo().then(refresh));

export function TableView(): ReactNode {
  const [{ language }, { tracker }, say] = [useLanguage(), useTable(), useWords()];
  const isDice = useRoute().asked.has('dice');
  const [isSaving, setSaving] = useState(false);
  const canUndo = !isDice && tracker?.canUndo === true;
  useEffect(() => attempt(refresh), [language]);
  useEffect(() => {
    function listen(event: KeyboardEvent): void {
      const isTyping = event.target instanceof Element && event.target.closest('input, textarea, dialog');
      if (event.key === 'z' && (event.ctrlKey || event.metaKey) && !isTyping) undo();
    }
    if (canUndo) addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [canUndo]);

  return (
    <div className="stack" lang={language}>
      <div className="row table-bar">
        <h1 className="unseen">{say.table}</h1>
        <nav className="tabs" aria-label={say.table}>
          <a href={href('table')} aria-current={isDice ? undefined : 'page'}>
            {say.fightTab}
          </a>
          <a href={href('table', { dice: '' })} aria-current={isDice ? 'page' : undefined}>
            {say.diceTab}
          </a>
        </nav>
        {!isDice && (
          <button disabled={!canUndo} onClick={undo}>
            <Icon name="undo" /> {say.undo}
          </button>
        )}
        {!isDice && <button onClick={() => setSaving(true)}>{say.more}</button>}
        <select
          aria-label={say.language}
          value={language}
          onChange={({ target }) => useLanguage.setState({ language: target.value as Language })}
        >
          <option value="en" lang="en">
            English
          </option>
          <option value="de" lang="de">
            Deutsch
          </option>
        </select>
      </div>
      {isDice ? <DiceTab /> : tracker ? <FightTab tracker={tracker} /> : <Pending error={undefined} />}
      {isSaving && <Saves close={() => setSaving(false)} />}
    </div>
  );
}

function Saves({ close }: { close: () => void }): ReactNode {
  const [say, { run, error }] = [useWords(), useAction()];
  const change = (how: () => Promise<void>): void => run(() => how().then(refresh).then(close));
  return (
    <Dialog title={say.saves} close={close} closeLabel={say.close}>
      <p className="quiet">{say.savesAbout}</p>
      <div className="row">
        <button onClick={() => run(async () => download('table.save', await engine.table.save()))}>
          {say.download}
        </button>
        <FileButton take={([file]) => change(() => readSave(file, (save) => engine.table.replace(save)))}>
          {say.open}
        </FileButton>
        <button onClick={() => change(() => engine.table.replace(null))}>{say.clear}</button>
      </div>
      <p>
        <button className="link" onClick={() => change(() => engine.table.bringBack())}>
          {say.bringBack}
        </button>
      </p>
      {error && (
        <p className="error" role="alert">
          {say.refused}
          {error}
        </p>
      )}
    </Dialog>
  );
}
