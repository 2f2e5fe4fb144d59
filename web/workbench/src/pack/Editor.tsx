// CodeMirror, with the engine's diagnostics marked in place.

import { json } from '@codemirror/lang-json';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { toml } from '@codemirror/legacy-modes/mode/toml';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Text } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';
import type { view } from 'fateloom';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';

export interface Spot {
  line: number;
  column: number;
}

interface Props {
  path: string;
  text: string;
  /** Null while they are about an earlier text. The marks then move with what is typed. */
  problems: view.Diagnostic[] | null;
  /** Where to put the cursor. */
  spot: Spot | null;
  /** Null for a file that cannot be edited. */
  change: ((text: string) => void) | null;
}

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--quiet)', fontStyle: 'italic' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: tags.number, color: 'var(--gold-ink)' },
  { tag: [tags.atom, tags.bool], color: 'var(--accent)', fontWeight: '600' },
]);

export function Editor({ path, text, problems, spot, change }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const isLocked = change === null;
  const first = useEffectEvent(() => text);
  const typed = useEffectEvent((doc: Text) => {
    if (doc.toString() !== text) change?.(doc.toString());
  });

  useEffect(() => {
    const made = new EditorView({
      parent: frame.current as HTMLElement,
      doc: first(),
      extensions: [
        basicSetup,
        lintGutter(),
        syntaxHighlighting(COLOURS),
        /\.json$/i.test(path) ? json() : /\.toml$/i.test(path) ? StreamLanguage.define(toml) : [],
        EditorView.lineWrapping,
        EditorState.readOnly.of(isLocked),
        EditorView.contentAttributes.of({ 'aria-label': `Text of ${path}`, tabindex: '0' }),
        EditorView.updateListener.of((update) => update.docChanged && typed(update.state.doc)),
      ],
    });
    editor.current = made;
    return () => made.destroy();
  }, [path, isLocked]);

  useEffect(() => {
    const doc = editor.current?.state.doc;
    if (doc && doc.toString() !== text)
      editor.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [text]);

  useEffect(() => {
    const state = editor.current?.state;
    if (state && problems)
      editor.current?.dispatch(
        setDiagnostics(
          state,
          problems.map((it) => marked(state.doc, it)),
        ),
      );
  }, [problems]);

  useEffect(() => {
    if (!spot || !editor.current) return;
    const anchor = positionOf(editor.current.state.doc, spot);
    editor.current.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    editor.current.focus();
  }, [spot]);

  return <div ref={frame} className="editor" />;
}

/** The engine counts a column in characters, and CodeMirror in UTF-16. */
function positionOf(doc: Text, { line, column }: Spot): number {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  return (
    from +
    Array.from(text)
      .slice(0, column - 1)
      .join('').length
  );
}

function marked(doc: Text, { severity, line, column, message, help }: view.Diagnostic): Diagnostic {
  const from = positionOf(doc, { line: line ?? 1, column: column ?? 1 });
  const [word = ''] = /^("[^"]*"|[\p{L}\p{N}_.-]+|.)/u.exec(doc.sliceString(from, doc.lineAt(from).to)) ?? [];
  return { from, to: from + word.length, severity, message: help ? `${message}\n${help}` : message };
}
