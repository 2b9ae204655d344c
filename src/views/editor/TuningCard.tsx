import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BotRates } from '../../components/editor/BotRates';
import { CountField } from '../../components/editor/CountField';
import { LimitChart } from '../../components/editor/LimitChart';
import { Button } from '../../components/ui/Button';
import { Card, Note, Problem, Row } from '../../components/ui/Layout';
import { Switch } from '../../components/ui/Switch';
import { BOT_NAMES, BOTS } from '../../core/bots';
import type { Level } from '../../core/levels';
import { limitFor, rateAt, type Curve } from '../../core/tuning';
import { plural } from '../../core/words';
import { chance, describeBottlenecks } from '../../core/words/tuning';
import { editDraft, levelSets, tools } from '../../store/editor/levelSets';
import { playtestChoice } from '../../store/editor/playtests';
import styles from './Editor.module.css';
import type { Findings } from './useFindings';

interface Props {
  readonly level: Level;
  readonly findings: Findings;
  /** Where it cannot, there is nothing to show. */
  readonly canStart: boolean;
  /** Whether the board rings the cells that are cleared last. */
  readonly showsRings: boolean;
}

export default function TuningCard({ level, findings, canStart, showsRings }: Props): ReactNode {
  const { key, curves, bottlenecks, isPlaying, hasFailed } = findings;
  const { bot } = useStore(playtestChoice);
  const chosen = BOT_NAMES.indexOf(bot);
  const { title } = BOTS[bot];
  const curve = curves[chosen];
  const rates = curves.map((each) => rateAt(each, level.moveLimit));
  const gesture = useRef(Symbol('keys'));
  const [percent, setPercent] = useState(60);
  const { ask, isBeyond } = useAskedShare(curve, `${key} ${bot}`);
  const best = curve.at(-1);
  if (!canStart) return null;

  // The board has no letters, so a late cell is named only beside its ring.
  const told = bottlenecks?.won && !showsRings ? { ...bottlenecks, cells: [] } : bottlenecks;
  const lines = told ? describeBottlenecks(level, title, told) : [];
  // Where findings are sure to come, the list keeps its room while the bots play.
  const hasList = lines.length > 0 || showsRings || level.goal.length > 1;

  return (
    <Card>
      <h2 className="visually-hidden">Chance of winning</h2>

      <LimitChart
        {...{ curves, chosen }}
        limit={level.moveLimit}
        onLimit={(moveLimit, goesOn) => {
          if (!goesOn) gesture.current = Symbol('drag');
          editDraft(() => ({ moveLimit }), gesture.current);
        }}
      />

      <BotRates rates={rates} bot={bot} onChange={(bot) => playtestChoice.setState({ bot })} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          ask(percent / 100);
        }}
      >
        <Row spread>
          <span className={styles.ask}>
            Make {title} win{' '}
            <CountField label="Percent to win" value={percent} max={100} onChange={setPercent} /> %
          </span>
          <Button type="submit" className={styles.set}>
            Set the limit
          </Button>
        </Row>
      </form>
      {isBeyond && best && (
        <Problem>
          No limit gets there{isPlaying && ' so far'}: {title} wins {chance(best.mean)} in{' '}
          {plural(best.limit, 'move')}.
        </Problem>
      )}
      <Switch
        label="Show the cells that are cleared last"
        checked={showsRings}
        onChange={(rings) => tools.setState({ rings })}
      />
      {hasList && (
        <ul className={styles.findings} aria-label="Findings">
          {lines.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
      {hasFailed && <Problem>The bots could not play. They try again at your next change.</Problem>}
      <Note>
        {bottlenecks &&
          `From ${plural(bottlenecks.games, 'game')} by the ${title} bot, with 95% intervals. `}
        {isPlaying ? 'The bots are playing…' : bottlenecks && 'People may do better or worse.'}
      </Note>
    </Card>
  );
}

interface AskedShare {
  readonly ask: (share: number) => void;
  /** No limit that has been played wins the share. */
  readonly isBeyond: boolean;
}

/** The limit follows a share that was asked for as games come in, until anything else is edited. */
function useAskedShare(curve: Curve, curveName: string): AskedShare {
  const [asked, setAsked] = useState<{ share: number; curveName: string }>();
  const isFollowing = useRef(false);
  const share = asked?.curveName === curveName ? asked.share : undefined;
  const moveLimit = share && limitFor(curve, share)?.limit;

  useEffect(() => levelSets.subscribe(() => isFollowing.current || setAsked(undefined)), []);
  useEffect(() => {
    if (!moveLimit) return;
    isFollowing.current = true;
    editDraft(() => ({ moveLimit }), `share ${share}`);
    isFollowing.current = false;
  }, [moveLimit, share]);

  return {
    ask: (share) => setAsked({ share, curveName }),
    isBeyond: share !== undefined && !moveLimit,
  };
}
