import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BiasSlider } from '../../components/dealer/BiasSlider';
import { CodeEditor } from '../../components/dealer/CodeEditor';
import { SampleHole } from '../../components/dealer/SampleHole';
import { Button } from '../../components/ui/Button';
import { Select } from '../../components/ui/Field';
import { FileButton } from '../../components/ui/FileButton';
import { ItemList } from '../../components/ui/ItemList';
import { Card, Fold, Note, Problem, Row, Stack } from '../../components/ui/Layout';
import { ownDealing } from '../../core/dealers';
import { isDealerFile } from '../../core/formats';
import { CODE_TOO_LONG, type DealerFile } from '../../core/formats/dealerCode';
import { capitalized, signed } from '../../core/words';
import { download } from '../../platform/files';
import { freshSeed } from '../../platform/freshSeed';
import { goTo, replaceAddress } from '../../platform/navigation';
import { notifyProblem } from '../../platform/notices';
import {
  addDealer,
  dealers,
  dealerWithCode,
  NO_ROOM,
  trust,
  writeDealer,
} from '../../store/dealers/dealers';
import { MAX_DEALERS } from '../../store/dealers/format';
import { chooseDealing } from '../../store/freePlay/actions';
import { freePlay } from '../../store/freePlay/freePlay';
import { Grading } from './Grading';
import { RenameOrDelete } from './RenameOrDelete';
import { openDealerFile, shareDealer } from './sharing';
import { STARTER_NAMES, type StarterName } from './starters';
import { SAMPLES, useSample } from './useSample';
import styles from './DealerEditor.module.css';

const GIVEN = [
  ['gain[color]', 'How many more gems would line up with that color in the hole.'],
  ['moves[color]', 'How many swaps the player would then have.'],
  ['board[row][col]', 'Color numbers, with −1 where there is none. col and row are the hole’s.'],
  ['bias', 'The slider, from −1, against the player, to 1.'],
].map(([name, note]) => ({ title: <code>{name}</code>, note }));

const Reference = (): ReactNode => (
  <Fold title="What your code is given">
    <code>{'odds({ gain, moves, board, col, row }, bias)'}</code>
    <ItemList label="What your code is given" items={GIVEN} />
    <Note>{`It is called once for each new gem, and returns a weight of 0 or more for each color. It starts afresh at every move, and has no clock, chance or network. What it gives to console.log is shown under the code. ${CODE_TOO_LONG}`}</Note>
  </Fold>
);

/** What is in the editor. A starter, or code that was sent, is kept only once it is used. */
export interface Opened extends DealerFile {
  readonly source: 'saved' | 'sent' | StarterName;
}

const FIRST_BIAS = -0.5;

export function DealerEditor({ name, code, source }: Opened): ReactNode {
  const { files } = useStore(dealers);
  const isTrusted = useStore(trust).codes.includes(code);
  const [bias, setBias] = useState(() => freePlay.getState().dealing.bias || FIRST_BIAS);
  const [turn, setTurn] = useState(0);
  const mayRun = source === 'saved' ? isTrusted : source !== 'sent';
  const hasRoom = source === 'saved' || files.length < MAX_DEALERS;
  const board = SAMPLES[turn % SAMPLES.length];
  const [{ hand, problem, line, log = [], mayRetry }, retry] = useSample(
    mayRun ? code : null,
    board,
    bias,
  );

  /** Saves the code as the reader's own, and gives its name. */
  function keep(text = code): string {
    // A starter that was used before, unchanged, is not kept twice.
    const kept = source === 'saved' ? name : text === code && dealerWithCode(code)?.name;
    if (kept) writeDealer({ name: kept, code: text });
    const saved = kept || addDealer({ name, code: text });
    if (source !== 'saved') replaceAddress('dealer', { name: saved });
    return saved;
  }

  function play(): void {
    chooseDealing(ownDealing(keep(), bias));
    goTo('play');
  }

  const options = [
    ...(source === 'sent' ? [{ value: source, label: `${name}, sent to you` }] : []),
    ...files.map((file) => ({ value: file.name, label: file.name })),
    ...STARTER_NAMES.map((value) => ({ value, label: `New: ${capitalized(value)}` })),
  ];
  const open = (value: string): void =>
    goTo('dealer', isDealerFile(value) ? { name: value } : { from: value });

  return (
    <div className={styles.editor}>
      <div className={styles.head}>
        <h1>Write a dealer</h1>
        <Select
          hideLabel
          label="Dealer to edit"
          options={options}
          value={source === 'saved' ? name : source}
          onChange={open}
        />
      </div>
      <Stack>
        {!mayRun && (
          <div className={styles.consent}>
            <p>
              This code came from elsewhere, and has not run. If you run it, it is kept with your
              dealers. It can reach nothing but the board.
            </p>
            <Button variant="primary" disabled={!hasRoom} onClick={() => keep()}>
              Run it
            </Button>
          </div>
        )}
        <CodeEditor
          code={code}
          readOnly={!mayRun || !hasRoom}
          faultyLine={line}
          onChange={keep}
          onTooLong={() => notifyProblem(CODE_TOO_LONG)}
        />
        {!hasRoom && <Problem>{NO_ROOM}</Problem>}
        {problem ? (
          <Row>
            <Problem>{problem}</Problem>
            {mayRetry && <Button onClick={retry}>Try again</Button>}
          </Row>
        ) : (
          mayRun &&
          hasRoom && (
            <Note>
              {source === 'saved'
                ? 'Saved as you type.'
                : 'Change anything, and it is saved as yours.'}
            </Note>
          )
        )}
        {log.length > 0 && (
          <pre
            className={styles.log}
            role="log"
            aria-label="What your code logged"
            tabIndex={0}
            translate="no"
          >
            {log.join('\n')}
          </pre>
        )}
      </Stack>
      <div className={styles.side}>
        {mayRun && (
          <Card>
            <SampleHole
              board={board}
              hand={hand}
              instead={
                mayRetry
                  ? 'No odds yet.'
                  : problem
                    ? 'No odds until the code is fixed.'
                    : 'Running your code…'
              }
            />
            <BiasSlider bias={bias} onChange={setBias}>
              <b>Bias: {signed(bias)}</b>
            </BiasSlider>
            <Row fill>
              <Button onClick={() => setTurn(turn + 1)}>Another hole</Button>
              <Button variant="primary" icon="play" disabled={!hasRoom} onClick={play}>
                Play against it
              </Button>
            </Row>
          </Card>
        )}
        {mayRun && <Grading code={code} bias={bias} />}
      </div>
      <Stack>
        <Reference />
        <div className={styles.actions}>
          {mayRun && hasRoom && (
            <>
              <Button
                icon="explain"
                onClick={() =>
                  goTo('explain', { seed: freshSeed(), dealer: keep(), bias: String(bias) })
                }
              >
                Step through
              </Button>
              <Button
                icon="lab"
                onClick={() =>
                  goTo('lab', {
                    dealer: `fair,${keep()}`,
                    bias: String(bias),
                    bot: 'sure',
                    games: '200',
                  })
                }
              >
                Try in the lab
              </Button>
            </>
          )}
          <Button icon="share" onClick={() => shareDealer({ name, code })}>
            Share link
          </Button>
          <Button icon="download" onClick={() => download(name, 'text/javascript', code)}>
            Save file
          </Button>
          <FileButton onFiles={([file]) => openDealerFile(file).catch(notifyProblem)}>
            Open file
          </FileButton>
          {source === 'saved' && <RenameOrDelete name={name} />}
        </div>
      </Stack>
    </div>
  );
}
