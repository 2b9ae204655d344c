import { useState, type ReactNode } from 'react';
import { Findings } from '../../components/story/Findings';
import { Button } from '../../components/ui/Button';
import { Scene } from './Scene';
import styles from './scenes.module.css';

const SOURCES = {
  study: ['Xue and others, 2017', 'https://doi.org/10.1145/3041021.3054170'],
  quitting: ['US 9,919,217', 'https://patentindex.ai/patent/US9919217B2'],
  ranking: ['US 10,807,004', 'https://patentable.app/patents/10807004'],
  trial: ['Ascarza and others, 2023', 'https://www.hbs.edu/faculty/Pages/item.aspx?num=59186'],
  king: [
    'Gamesbrief, 2014',
    'https://www.gamesbrief.com/2014/02/if-king-fixes-candy-crush-saga-to-make-you-pay-more-based-on-your-behaviour-they-are-going-to-prison/',
  ],
} as const;

type SourceName = keyof typeof SOURCES;

interface Question {
  readonly asks: string;
  readonly choices: readonly string[];
  readonly answer: string;
  readonly headline: string;
  /** No more than its sources say. */
  readonly shown: string;
  readonly notShown: string;
  readonly sources: readonly SourceName[];
}

const QUESTIONS: readonly Question[] = [
  {
    asks: 'Has a big studio adjusted difficulty to keep people playing?',
    choices: ['Yes', 'No'],
    answer: 'Yes',
    headline: 'Yes, a studio has',
    shown:
      'Electronic Arts did, in several games. It reports up to 9% more engagement, and no effect on spending.',
    notShown: '…that anyone was pushed to pay.',
    sources: ['study'],
  },
  {
    asks: 'Has anyone patented picking your seed?',
    choices: ['Yes', 'No'],
    answer: 'Yes',
    headline: 'Yes, at least twice',
    shown:
      'One patent predicts whether you will quit, and picks a seed to suit. Another ranks seeds by how many players win.',
    notShown: '…that any game uses them.',
    sources: ['quitting', 'ranking'],
  },
  {
    asks: 'In a large trial, which earned a game more: easier rounds, or harder?',
    choices: ['Easier', 'Harder'],
    answer: 'Easier',
    headline: 'Easier rounds paid',
    shown: 'Easier rounds sold less on the spot, but players stayed longer and spent more in all.',
    notShown: '…which game it was.',
    sources: ['trial'],
  },
  {
    asks: 'What did the maker of Candy Crush Saga say about its game?',
    choices: ['It adapts', 'It is random'],
    answer: 'It is random',
    headline: 'It is random, they said',
    shown: 'King said in 2014 that it is random throughout, and equally hard for every player.',
    notShown: '…anything since 2014.',
    sources: ['king'],
  },
];

const links = (...names: readonly SourceName[]): ReactNode => (
  <span className={styles.sources}>
    {names.map((name) => (
      <a key={name} href={SOURCES[name][1]} target="_blank" rel="noreferrer">
        {SOURCES[name][0]}
      </a>
    ))}
  </span>
);

export function RealScene(): ReactNode {
  const [index, setIndex] = useState(0);
  const question = QUESTIONS.at(index);
  if (!question) return <Summary />;
  return <OneQuestion key={index} {...{ question, index }} onDone={() => setIndex(index + 1)} />;
}

interface Props {
  readonly question: Question;
  readonly index: number;
  readonly onDone: () => void;
}

function OneQuestion({ question, index, onDone }: Props): ReactNode {
  const { asks, choices, answer, headline, shown, notShown, sources } = question;
  const [guess, setGuess] = useState<string>();
  if (!guess)
    return (
      <Scene
        page="real"
        text={`Those tricks were ours. Here is what is on the public record. Guess first: ${index + 1} of ${QUESTIONS.length}.`}
      >
        <div className={styles.question}>
          <h2>{asks}</h2>
          {choices.map((choice) => (
            <Button key={choice} variant="primary" onClick={() => setGuess(choice)}>
              {choice}
            </Button>
          ))}
        </div>
      </Scene>
    );
  return (
    <Scene
      page="real"
      text={<b className={styles.reply}>{guess === answer ? 'Good guess!' : 'Surprise!'}</b>}
      actions={
        <Button variant="primary" onClick={onDone}>
          {index + 1 < QUESTIONS.length ? 'Another question' : 'Sum it up'}
        </Button>
      }
    >
      <Findings
        findings={[
          {
            title: headline,
            tone: 'for',
            text: (
              <>
                {shown} {links(...sources)}
              </>
            ),
          },
          { title: 'That does not show', tone: 'against', text: notShown },
        ]}
      />
    </Scene>
  );
}

function Summary(): ReactNode {
  return (
    <Scene
      page="real"
      done
      text={
        <>
          <b>Partly.</b> This is what our sources show. We accuse no game.
        </>
      }
    >
      <Findings
        findings={[
          {
            title: 'Published',
            tone: 'for',
            text: 'Games have adjusted difficulty to the player. Easier is what paid.',
          },
          { title: 'Patented', text: 'Picking your seed. Use is unknown.' },
          {
            title: 'Not shown',
            tone: 'against',
            text: 'Near misses made to sell moves. Our wall is a thought experiment.',
          },
        ]}
      />
    </Scene>
  );
}
