import { useState, type ReactNode } from 'react';
import { CodeView } from '../../../components/explain/CodeView';
import { HeadLink, Part } from '../../../components/explain/PanelParts';
import { makeAddress } from '../../../core/formats';
import type { Running } from './running';
import { TOPICS } from './sources';

const ALL = Object.values(TOPICS).flat();

/** The function that is running, or any other that the reader picks. */
export function CodePanel({ running }: { readonly running: Running }): ReactNode {
  const [picked, setPicked] = useState('');
  const { title, code, editor } = ALL.find((source) => source.title === picked) ?? running;
  const picker = (
    <select aria-label="Code to show" value={picked} onChange={(e) => setPicked(e.target.value)}>
      <option value="">Follow the steps</option>
      {Object.entries(TOPICS).map(([topic, sources]) => (
        <optgroup key={topic} label={topic}>
          {sources.map((source) => (
            <option key={source.title} value={source.title}>
              {source.title}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
  const link = editor && (
    <HeadLink
      icon="edit"
      label={editor.name ? 'Edit it' : 'Write your own'}
      href={makeAddress({ path: 'dealer', params: editor })}
    />
  );
  return (
    <Part
      flush
      title={title}
      picker={
        <>
          {link}
          {picker}
        </>
      }
    >
      <CodeView
        label={`Code: ${title}`}
        code={code}
        lit={code === running.code ? running.lit : undefined}
      />
    </Part>
  );
}
