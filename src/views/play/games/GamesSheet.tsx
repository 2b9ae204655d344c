import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../components/ui/Button';
import { Choice, optionsOf } from '../../../components/ui/Choice';
import { ItemList, type Item } from '../../../components/ui/ItemList';
import { Row, Section } from '../../../components/ui/Layout';
import { Sheet } from '../../../components/ui/Sheet';
import { RULESET_NAMES, type RulesetName } from '../../../core/engine';
import { bestKey, DEFAULT_RULES, SHORT_GAME_MOVES, withRuleset } from '../../../core/game';
import type { Setup } from '../../../core/game';
import { freshSeed } from '../../../platform/freshSeed';
import { freePlay } from '../../../store/freePlay/freePlay';
import { playDaily, startGame } from '../../../store/freePlay/actions';
import { gameHistory } from '../../../store/history/history';
import { saveReplay, shareReplay, shareStart, watchReplay } from '../../../store/replay/sharing';
import { OpenReplay } from '../../replay/OpenReplay';
import { PastGames } from './PastGames';

const ABOUT = {
  classic: 'Three alike in a line, and nothing else.',
  arcade: 'Four or more alike make stripes, blasts and prisms.',
};

export default function GamesSheet({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { game, dealing } = useStore(freePlay);
  const { bests } = useStore(gameHistory);
  const [ruleset, setRuleset] = useState<RulesetName>(game.setup.rules.ruleset ?? 'classic');
  const rules = withRuleset(game.setup.rules, ruleset);
  const andClose = (run: () => void) => () => {
    onClose();
    run();
  };
  const offer = (
    title: string,
    about: string,
    setup: Omit<Setup, 'seed'>,
    start = (): void => startGame({ seed: freshSeed(), ...setup }),
  ): Item => {
    const best = bests[bestKey(setup)];

    return {
      title,
      note: best ? `${about} Your best is ${best}.` : about,
      end: (
        <Button aria-label={`Play: ${title}`} onClick={andClose(start)}>
          Play
        </Button>
      ),
    };
  };

  return (
    <Sheet title="Games" onClose={onClose}>
      <Choice
        label="Rules"
        hideLabel
        options={optionsOf(RULESET_NAMES)}
        value={ruleset}
        onChange={setRuleset}
        note={ABOUT[ruleset]}
      />
      <ItemList
        label="New game"
        items={[
          offer('Endless', 'Play for as long as you like.', { rules }),
          offer('Short game', `${SHORT_GAME_MOVES} moves.`, { rules, mode: 'short' }),
          offer(
            'Daily game',
            `${SHORT_GAME_MOVES} moves, the same for everyone.`,
            { rules: withRuleset(DEFAULT_RULES, ruleset), mode: 'daily' },
            () => playDaily(rules.ruleset),
          ),
        ]}
      />
      <Section title="This game">
        <Row fill>
          <Button icon="play" onClick={() => watchReplay(game)}>
            Watch the replay
          </Button>
          <Button icon="share" onClick={andClose(() => shareReplay(game))}>
            Share the replay
          </Button>
          <Button icon="download" onClick={andClose(() => saveReplay(game))}>
            Save as a file
          </Button>
          <Button icon="share" onClick={andClose(() => shareStart(game, dealing))}>
            Share the start
          </Button>
        </Row>
      </Section>
      <Section title="Someone else’s">
        <OpenReplay onOpen={watchReplay} />
      </Section>
      <PastGames onClose={onClose} />
    </Sheet>
  );
}
