import { useMemo, type ReactNode } from 'react';
import { Result } from '../../components/hud/Result';
import { Button } from '../../components/ui/Button';
import { Card, Columns, Note, Page, Row, Stack } from '../../components/ui/Layout';
import { DEALERS } from '../../core/dealers';
import { secretOf, unmasked, type Guess } from '../../core/detector/blindTest';
import type { Game } from '../../core/game';
import { describeDealing } from '../../core/words';
import { watchReplay } from '../../store/replay/sharing';
import { GuessTally } from './BlindCards';
import { VerdictCard } from './Verdict';
import { GUESS_TITLES, shareTrial, startTrial } from './trials';

interface Props {
  readonly trial: string;
  readonly guess: Guess;
  readonly game: Game;
  /** Whether someone had guessed at this test before. */
  readonly isRepeat: boolean;
}

export default function BlindReveal({ trial, guess, game: masked, isRepeat }: Props): ReactNode {
  const { truth, dealing } = secretOf(trial);
  const game = useMemo(() => unmasked(trial, masked), [trial, masked]);
  return (
    <Page title={guess === truth ? 'You were right' : 'Not this time'}>
      <Columns>
        <Stack loose>
          <div role="status">
            <Result
              figure={GUESS_TITLES[truth]}
              line={`The dealer was ${describeDealing(dealing)}. ${DEALERS[dealing.dealer].blurb}`}
              stats={[
                { label: 'Your guess', value: GUESS_TITLES[guess] },
                { label: 'Score', value: masked.tally.score },
              ]}
            />
          </div>
          <Row fill>
            <Button variant="primary" onClick={() => startTrial()}>
              Another test
            </Button>
            <Button icon="share" onClick={() => shareTrial(trial)}>
              Share this test
            </Button>
            <Button icon="play" onClick={() => watchReplay(game)}>
              Watch the replay
            </Button>
          </Row>
          {isRepeat ? (
            <Note>This test had been played in this browser before, so it is in no tally.</Note>
          ) : (
            <Card>
              <GuessTally />
            </Card>
          )}
        </Stack>
        <VerdictCard game={game} source="played" />
      </Columns>
    </Page>
  );
}
