import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../components/ui/Button';
import { Choice, optionsOf } from '../../../components/ui/Choice';
import { ItemList, type Item } from '../../../components/ui/ItemList';
import { Row, Section } from '../../../components/ui/Layout';
import { Sheet } from '../../../components/ui/Sheet';
import { RULESET_NAMES, type RulesetName } from '../../../core/engine';
import { InputError, orRefusal } from '../../../core/formats';
import { bestKey, SHORT_GAME_MOVES, withRuleset } from '../../../core/game';
import type { Setup } from '../../../core/game';
import { MODE_TITLES, plural, timeName } from '../../../core/words';
import { freshSeed } from '../../../platform/freshSeed';
import { notifyProblem } from '../../../platform/notices';
import { bringBack, startGame } from '../../../store/freePlay/actions';
import { freePlay } from '../../../store/freePlay/freePlay';
import type { PastGame } from '../../../store/history/format';
import { gameHistory, recall } from '../../../store/history/history';
import { saveReplay, shareReplay, shareStart, watchReplay } from '../../../store/replay/sharing';
import { OpenReplay } from '../../replay/OpenReplay';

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
  const offer = (title: string, about: string, setup: Omit<Setup, 'seed'>): Item => {
    const best = bests[bestKey(setup)];

    return {
      title,
      note: best ? `${about} Your best is ${best}.` : about,
      end: (
        <Button
          aria-label={`Play: ${title}`}
          onClick={andClose(() => startGame({ seed: freshSeed(), ...setup }))}
        >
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
          offer('Short game', `${SHORT_GAME_MOVES} moves, then challenge a friend.`, {
            rules,
            mode: 'short',
          }),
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

function PastGames({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { games } = useStore(gameHistory);
  function open(entry: PastGame): void {
    onClose();
    if (!entry.finished) return bringBack(entry);
    const saved = orRefusal(() => recall(entry));
    if (saved instanceof InputError) notifyProblem(saved);
    else watchReplay(saved.game);
  }
  const items = games.map((entry) => {
    return {
      title: `${plural(entry.score, 'point')} in ${plural(entry.moves, 'move')}`,
      note: `${MODE_TITLES[entry.kind]}${entry.ruleset ? `, ${entry.ruleset}` : ''}${entry.assisted ? ', with help' : ''} · ${timeName(entry.at)}`,
      end: <Button onClick={() => open(entry)}>{entry.finished ? 'Watch' : 'Bring back'}</Button>,
    };
  });
  return (
    items.length > 0 && (
      <Section title="History">
        <ItemList label="History" items={items} />
      </Section>
    )
  );
}
