import { useEffect, useState, type ReactNode } from 'react';
import { ReportCardTable } from '../../components/dealer/ReportCardTable';
import { Button } from '../../components/ui/Button';
import { Choice, optionsOf } from '../../components/ui/Choice';
import { Card, Note, Problem, Row } from '../../components/ui/Layout';
import { ownDealing } from '../../core/dealers';
import { reportCardOf, type ReportCard } from '../../core/detector/reportCard';
import { RULESET_NAMES, type RulesetName } from '../../core/engine';
import { DEFAULT_RULES, SHORT_GAME_MOVES, withRuleset } from '../../core/game';
import { signed } from '../../core/words';
import { GRADED_GAMES, gradeDealer } from '../../store/dealers/grading';

interface Run {
  readonly code: string;
  readonly bias: number;
  readonly ruleset: RulesetName;
}

interface Progress {
  readonly run: Run;
  readonly played?: number;
  readonly card?: ReportCard;
  readonly problem?: string;
}

/** The report card. It speaks of one code, bias and ruleset, and goes when any of them changes. */
export function Grading({ code, bias }: Omit<Run, 'ruleset'>): ReactNode {
  const [ruleset, setRuleset] = useState<RulesetName>('classic');
  const [run, setRun] = useState<Run>();
  const [latest, setLatest] = useState<Progress>();
  if (run && (run.code !== code || run.bias !== bias || run.ruleset !== ruleset)) setRun(undefined);

  useEffect(() => {
    if (!run) return undefined;
    const grading = new AbortController();
    const dealing = ownDealing('graded', run.bias, run.code);
    const rules = withRuleset(DEFAULT_RULES, run.ruleset);
    const report = (news: Omit<Progress, 'run'>): unknown =>
      grading.signal.aborted || setLatest({ run, ...news });
    gradeDealer(dealing, rules, grading.signal, (played) => report({ played })).then(
      (grades) => report({ card: reportCardOf(grades) }),
      (error: Error) => report({ problem: error.message }),
    );
    return () => grading.abort();
  }, [run]);

  const {
    played = 0,
    card,
    problem,
  }: Partial<Progress> = latest && latest.run === run ? latest : {};
  const running = run && !card && !problem;
  return (
    <Card title="Report card">
      {!card && (
        <p>The challenge: take points from the player, and be caught in under 1 game in 10.</p>
      )}
      <Row fill>
        <Choice
          hideLabel
          label="Rules"
          options={optionsOf(RULESET_NAMES)}
          value={ruleset}
          onChange={setRuleset}
        />
        <Button onClick={() => setRun(running ? undefined : { code, bias, ruleset })}>
          {running ? 'Stop' : 'Grade it'}
        </Button>
        {running && <progress aria-label="Games played" value={played} max={GRADED_GAMES} />}
      </Row>
      {problem && <Problem>{`A game could not be played. ${problem}`}</Problem>}
      {card && <ReportCardTable card={card} />}
      <Note>{`The Sure bot plays ${GRADED_GAMES} games of ${SHORT_GAME_MOVES} moves on new seeds, at bias ${signed(bias)}. The detector judges each alone.`}</Note>
    </Card>
  );
}
