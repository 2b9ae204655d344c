import type { ReactNode } from 'react';
import { Stars } from '../../components/levels/Stars';
import { NavButton } from '../../components/ui/Button';
import { Card } from '../../components/ui/Layout';
import { makeAddress } from '../../core/formats';
import type { Game } from '../../core/game';
import { makeLevelFields, starsOf, type Level } from '../../core/levels';
import { goalInstruction, levelName } from '../../core/words';
import { describeEnding } from '../../core/words/endings';

interface Props {
  readonly level: Level;
  readonly game: Game;
}

/** What a replay's level asked for, and how it ended. */
export function LevelResult({ level, game }: Props): ReactNode {
  const stars = starsOf(level, game);
  return (
    <Card title={levelName(level)}>
      <p>{goalInstruction(level)}</p>
      <p>
        <b>
          {describeEnding(level, game)} {stars > 0 && <Stars count={stars} />}
        </b>
      </p>
      <NavButton icon="map" href={makeAddress({ path: 'levels', params: makeLevelFields(level) })}>
        Try this level
      </NavButton>
    </Card>
  );
}
