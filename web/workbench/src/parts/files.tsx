// Files in and out of the browser.

import { type ReactNode, useRef } from 'react';

import { messageOf } from '../common/words.js';

const LARGEST_SAVE = 512 << 20;

export function download(name: string, contents: BlobPart): void {
  const url = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Hands a file's bytes to `open`, and names the file in any error. */
export async function readSave<T>(
  file: File | undefined,
  open: (save: Uint8Array) => Promise<T>,
): Promise<T> {
  try {
    if (!file || file.size > LARGEST_SAVE)
      throw new Error(`a save can be at most ${LARGEST_SAVE >> 20} MiB here`);
    return await open(new Uint8Array(await file.arrayBuffer()));
  } catch (cause) {
    throw new Error(`“${file?.name ?? ''}”: ${messageOf(cause)}`, { cause });
  }
}

interface Props {
  take: (files: File[]) => void;
  /** Whether to pick a whole folder. */
  folder?: boolean;
  children: ReactNode;
}

export function FileButton({ take, folder = false, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          if (target.files?.length) take([...target.files]);
          // So that picking the same file again counts as a change.
          target.value = '';
        }}
      />
    </>
  );
}
