import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { MAX_CODE_LENGTH } from '../../core/formats/dealerCode';
import styles from './CodeEditor.module.css';

interface Props {
  readonly code: string;
  readonly readOnly?: boolean;
  /** From 1. */
  readonly faultyLine?: number;
  readonly onChange: (code: string) => void;
  /** Called in place of a change that would pass the size limit. */
  readonly onTooLong: () => void;
}

/** Tab is left to the browser, so the keyboard always has a way out. */
const BASICS = [
  lineNumbers(),
  highlightSpecialChars(),
  history(),
  indentOnInput(),
  bracketMatching(),
  javascriptLanguage,
  syntaxHighlighting(classHighlighter),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'The dealer’s code', tabindex: '0' }),
];

const changing = new Compartment();

const markLine = (line = 0): Extension =>
  EditorView.decorations.compute(['doc'], ({ doc }) =>
    line < 1
      ? Decoration.none
      : Decoration.set(
          Decoration.line({ class: styles.faulty }).range(doc.line(Math.min(line, doc.lines)).from),
        ),
  );

export function CodeEditor({ code, readOnly = false, faultyLine, ...handlers }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  /** What was typed and has not come back as `code` yet. */
  const typed = useRef<string[]>([]);
  const onChange = useEffectEvent(handlers.onChange);
  const onTooLong = useEffectEvent(handlers.onTooLong);

  useEffect(() => {
    const editor = (view.current = new EditorView({ parent: box.current ?? undefined }));
    return () => {
      editor.destroy();
      typed.current = [];
    };
  }, []);

  // Other code starts afresh, so that undo never brings back another dealer's.
  useEffect(() => {
    const echo = typed.current.indexOf(code);
    typed.current = echo < 0 ? [] : typed.current.slice(echo + 1);
    if (echo >= 0) return;
    const extensions = [
      BASICS,
      changing.of([]),
      EditorState.transactionFilter.of((change) => {
        if (change.newDoc.length <= MAX_CODE_LENGTH) return change;
        onTooLong();
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        typed.current.push(state.doc.toString());
        onChange(state.doc.toString());
      }),
    ];
    view.current?.setState(EditorState.create({ doc: code, extensions }));
  }, [code]);

  useEffect(() => {
    view.current?.dispatch({
      effects: changing.reconfigure([EditorState.readOnly.of(readOnly), markLine(faultyLine)]),
    });
  }, [code, readOnly, faultyLine]);

  return <div ref={box} className={styles.editor} translate="no" />;
}
