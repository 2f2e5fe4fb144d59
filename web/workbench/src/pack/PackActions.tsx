// Taking the editor's files to the world, to the disk and to a download, and bringing a folder in.

import { strToU8, zipSync } from 'fflate';
import type { ReactNode } from 'react';

import { engine, useStatus } from '../app/engine.js';
import { attempt, inform } from '../app/notices.js';
import { type Files, isPackOrTable, LARGEST_PACK, MOST_FILES } from '../common/project.js';
import { count } from '../common/words.js';
import { download, FileButton } from '../parts/files.js';
import { syncProject, useProject } from '../shell/project.js';
import { draft, dropDrafts, readRunning, useDrafts, useIsStale, useSource } from './drafts.js';

export function PackActions({ drafted, hasErrors }: { drafted: Files; hasErrors: boolean }): ReactNode {
  const [source, { drafts }, { folder }, isStale] = [useSource(), useDrafts(), useProject(), useIsStale()];
  const [title, isLaid] = [useStatus((status) => status.title), useStatus((status) => status.world > 0)];
  const edited = Object.keys(drafts).length;

  function load(how: () => Promise<string[]>): void {
    attempt(async () => {
      const news = await how();
      await readRunning();
      // The world now holds them. A file that nothing includes yet is still only here.
      if (!folder) useDrafts.setState({ drafts: await unused(), entry: null });
      inform(news.join('\n'));
    }, 'The world is as it was. ');
  }

  async function unused(): Promise<typeof drafts> {
    const { files } = await engine.pack.texts();
    const left = Object.entries(useDrafts.getState().drafts).filter(
      ([path, { text }]) => text !== (files[path] ?? null),
    );
    return Object.fromEntries(left.map(([path, { text }]) => [path, { was: files[path] ?? null, text }]));
  }

  async function write(): Promise<void> {
    await syncProject(
      Object.entries(drafts).map(([path, { was, text }]) => ({ path, was, text: text ?? '' })),
    );
    dropDrafts();
    inform(`Wrote ${count(edited, 'file')}.`);
  }

  async function bringIn(picked: File[]): Promise<void> {
    const files = await read(picked);
    dropDrafts();
    for (const path of new Set([...Object.keys(source.files), ...files.keys()]))
      draft(source, path, files.get(path) ?? null);
    useDrafts.setState({ entry: '' });
    inform(`Read ${count(files.size, 'file')}. “Start afresh” makes a world of them.`);
  }

  const zip = (): Uint8Array<ArrayBuffer> =>
    zipSync(
      Object.fromEntries(
        Object.entries(drafted.files).map(([path, text]) => [path.replaceAll('../', ''), strToU8(text)]),
      ),
    );

  return (
    <div className="row actions">
      <button
        className="primary"
        disabled={!isLaid}
        title="Carries this world on under these files. People keep who they have become."
        onClick={() => load(async () => ['Reloaded.', ...(await engine.bench.reload(drafted))])}
      >
        Reload
      </button>
      <button
        className={isLaid ? '' : 'primary'}
        title="Makes a new world from these files."
        onClick={() => load(() => engine.bench.found({}, drafted).then(() => ['A new world has begun.']))}
      >
        Start afresh
      </button>
      <span className="grow quiet" role="status">
        {hasErrors
          ? isLaid
            ? 'The world runs on as it was until these are mended.'
            : 'Mend these, and then start afresh.'
          : isStale
            ? 'The world does not have these changes yet.'
            : isLaid && 'The world runs these files.'}
      </span>
      {edited > 0 && (
        <button
          onClick={() => {
            if (confirm(`Discard your edits to ${count(edited, 'file')}?`)) dropDrafts();
          }}
        >
          Discard edits
        </button>
      )}
      {folder ? (
        <button disabled={edited === 0} onClick={() => attempt(write)}>
          Write to disk
        </button>
      ) : (
        <FileButton
          folder
          take={(files) => {
            if (edited === 0 || confirm('Replace your edits with this folder?'))
              attempt(() => bringIn(files));
          }}
        >
          Open a folder…
        </FileButton>
      )}
      <button onClick={() => download(`${title}.zip`, zip())}>Download</button>
    </div>
  );
}

/** A picked folder's packs and tables, by their paths in it. */
async function read(picked: File[]): Promise<Map<string, string>> {
  const pathOf = (file: File): string => file.webkitRelativePath.replace(/^[^/]*\//, '');
  const files = picked.filter(
    (file) => isPackOrTable(file.name) && !/(^|\/)(\.|node_modules\/)/.test(pathOf(file)),
  );
  if (files.length === 0) throw new Error('That folder has no .toml or .json files.');
  if (files.length > MOST_FILES || files.reduce((sum, file) => sum + file.size, 0) > LARGEST_PACK)
    throw new Error(`A pack has at most ${MOST_FILES} files and ${LARGEST_PACK >> 20} MiB.`);
  return new Map(
    await Promise.all(
      files.map(
        async (file) =>
          [pathOf(file), await engine.pack.text(await file.arrayBuffer(), pathOf(file))] as const,
      ),
    ),
  );
}
