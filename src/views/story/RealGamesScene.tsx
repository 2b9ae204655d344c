import { useState, type ReactNode } from 'react';
import { Findings } from '../../components/story/Findings';
import { Button } from '../../components/ui/Button';
import { Scene } from './Scene';
import styles from './scenes.module.css';

const SOURCES = {
  study: ['Their study, 2017', 'https://doi.org/10.1145/3041021.3054170'],
  quitting: ['2018 patent', 'https://patentindex.ai/patent/US9919217B2'],
  ranking: ['2020 patent', 'https://patentable.app/patents/10807004'],
  trial: ['The study, 2023', 'https://www.hbs.edu/faculty/Pages/item.aspx?num=59186'],
  king: [
    'News report, 2014',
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
    asks: 'Has a big maker made a game easier or harder for each player, to keep them playing?',
    choices: ['Yes', 'No'],
    answer: 'Yes',
    headline: 'A big maker has made games easier or harder.',
    shown:
      'Electronic Arts did it in several games. People played up to 9% more, and spent the same.',
    notShown: 'That anyone was pushed to pay.',
    sources: ['study'],
  },
  {
    asks: 'Has anyone patented picking a player’s seed?',
    choices: ['Yes', 'No'],
    answer: 'Yes',
    headline: 'Two patents are about picking seeds.',
    shown:
      'One picks your seed by how likely you are to quit. One ranks seeds by how many players win.',
    notShown: 'That any game uses them.',
    sources: ['quitting', 'ranking'],
  },
  {
    asks: 'One mobile game ran an experiment. Which made more money: easier rounds, or harder?',
    choices: ['Easier', 'Harder'],
    answer: 'Easier',
    headline: 'Easier rounds made more money overall.',
    shown:
      'Players bought less during an easier round, but stayed longer and spent more in the end.',
    notShown: 'Which game it was.',
    sources: ['trial'],
  },
  {
    asks: 'What did the maker of Candy Crush Saga say about its game?',
    choices: ['It adapts', 'It is random'],
    answer: 'It is random',
    headline: 'Candy Crush Saga’s maker called it random.',
    shown:
      'The maker, King, said in 2014 that it is random throughout, and equally hard for everyone.',
    notShown: 'Anything about the years since.',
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

export function RealGamesScene(): ReactNode {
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
        text={`Those tricks were ours. What is known about real games? Guess first: question ${index + 1} of ${QUESTIONS.length}.`}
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
      text={
        <>
          {guess === answer ? 'Good guess!' : 'Surprise!'} <b>{headline}</b>
        </>
      }
      actions={
        <Button variant="primary" onClick={onDone}>
          {index + 1 < QUESTIONS.length ? 'Another question' : 'Sum it up'}
        </Button>
      }
    >
      <Findings
        findings={[
          {
            title: 'The source says',
            text: (
              <>
                {shown} {links(...sources)}
              </>
            ),
          },
          { title: 'It does not say', text: notShown },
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
          <b>Partly,</b> going by these few sources. We accuse no game.
        </>
      }
    >
      <Findings
        findings={[
          {
            title: 'Yes',
            text: 'Some games get easier or harder to keep you playing.',
          },
          { title: 'Maybe', text: 'Picking the seed is patented, but may be unused.' },
          { title: 'No proof', text: 'That real games make you just miss. We invented our wall.' },
        ]}
      />
    </Scene>
  );
}
