import type { ReactNode } from 'react';
import { CodeView } from '../../../components/explain/CodeView';
import { Card, Fold } from '../../../components/ui/Layout';
import { ExplainTabs } from '../ExplainTabs';
import styles from './CodePage.module.css';
import { ARCADE, RULES, TOPICS } from './sources';

const SEVEN = Object.values(RULES);
const LINES = SEVEN.flatMap(({ code }) => code.split('\n')).length;
const [, ...FURTHER] = Object.entries(TOPICS);

/** The seven functions in full, and all else one click further. */
export function CodePage(): ReactNode {
  return (
    <div className={styles.page}>
      <ExplainTabs current="The code" />
      <h2>A grid of numbers, and seven short functions</h2>
      <p>
        {`These ${LINES} lines are the rules of the game, and the very code that runs when you play. `}
        A board is one list of numbers, <code>gems</code>, row after row. A cell is a place in that
        list, and <code>HOLE</code> is −1.
      </p>
      <div className={styles.rules}>
        {SEVEN.map(({ title, code, helpers }, i) => (
          <section key={title}>
            <h3>{`${i + 1}. ${title}`}</h3>
            <CodeView label={`Code: ${title}`} code={code} />
            <Fold title={`What goes with ${title}`}>
              <CodeView label={`Helpers of ${title}`} code={helpers} />
            </Fold>
          </section>
        ))}
      </div>
      <p>
        One thing is missing: <code>fill</code> is handed its gems. Whoever picks them is the
        dealer, and no rule says that a dealer must be fair. <a href="#/dealer">Write your own.</a>
      </p>
      {FURTHER.map(([topic, sources]) => (
        <Card key={topic} title={topic}>
          {sources.includes(ARCADE.swap) && (
            <p>
              Specials and blockers are four more numbers below zero, and two more lists,{' '}
              <code>marks</code> and <code>jelly</code>. Clearing becomes five steps: match,
              combine, fire, strike and forge.{' '}
              <a href="#/explain?chapter=arcade">Watch them run.</a>
            </p>
          )}
          {sources.map(({ title, code }) => (
            <Fold key={title} title={title}>
              <CodeView label={`Code: ${title}`} code={code} />
            </Fold>
          ))}
        </Card>
      ))}
    </div>
  );
}
