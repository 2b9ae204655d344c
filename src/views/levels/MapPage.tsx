import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { LevelMap, type MapLevel } from '../../components/levels/LevelMap';
import { NextUp } from '../../components/levels/NextUp';
import { NavButton } from '../../components/ui/Button';
import { Card, Fold, Note, Row, Stack } from '../../components/ui/Layout';
import { RadioList, type Described } from '../../components/ui/RadioList';
import { Switch } from '../../components/ui/Switch';
import type { RulesetName } from '../../core/engine';
import {
  CAMPAIGNS,
  DIRECTOR_NAMES,
  DIRECTORS,
  homeCampaign,
  levelId,
  starsAt,
  starsIn,
} from '../../core/levels';
import { plural } from '../../core/words';
import { WHAT_A_DIRECTOR_IS } from '../../core/words/directors';
import { goTo } from '../../platform/navigation';
import { notify } from '../../platform/notices';
import type { DirectorChoice, Levels } from '../../store/levels/format';
import { claimRewards, isUnderWay, keyOf, progress, tidyAttempts } from '../../store/levels/progress';
import styles from './MapPage.module.css';

const DIRECTOR_OPTIONS: Described<DirectorChoice>[] = [
  ...DIRECTOR_NAMES.map((value) => ({ value, ...DIRECTORS[value] })),
  {
    value: 'surprise',
    title: 'Surprise me',
    blurb: 'One of the three, picked in secret. It owns up after each level.',
  },
];

/** A campaign as its map shows it. */
function mapLevelsOf({ career, allOpen, attempts }: Levels, campaign: RulesetName): MapLevel[] {
  return CAMPAIGNS[campaign].map((level, i, levels) => {
    const stars = starsAt(career.stars, level);
    const isBegun = attempts.some((each) => each.key === keyOf({ level }) && isUnderWay(each));
    const isReached = i === 0 || starsAt(career.stars, levels[i - 1]) > 0;
    const isOpen = allOpen || isReached || stars > 0 || isBegun;
    return {
      level,
      stars,
      isUnderWay: isBegun,
      href: isOpen ? `#/levels?level=${levelId(level)}` : undefined,
    };
  });
}

interface Props {
  /** By default, the one that the player is in. */
  readonly campaign?: RulesetName;
}

export function MapPage(props: Props): ReactNode {
  const stored = useStore(progress);
  const { career, choice, allOpen, attempts } = stored;
  useEffect(() => {
    tidyAttempts();
    const bombs = claimRewards();
    if (bombs > 0) notify({ text: `Your stars have earned you ${plural(bombs, 'bomb')}.` });
  }, []);

  const begun = attempts.filter((each) => isUnderWay(each) && !each.practice);
  const {
    campaign = homeCampaign(
      career.stars,
      begun.map(({ level }) => level),
    ),
  } = props;
  const levels = mapLevelsOf(stored, campaign);
  const next = levels.find(({ stars }) => stars === 0);
  const other = campaign === 'arcade' ? 'classic' : 'arcade';

  return (
    <div className={styles.columns}>
      <h1 className="visually-hidden">Levels</h1>
      <div className={styles.ways}>
        {next ? (
          <NextUp
            label={next.isUnderWay ? 'Resume' : 'Play'}
            level={next.level}
            onClick={() => goTo('levels', { level: levelId(next.level) })}
          />
        ) : (
          <Card title="Every level won">
            <Note>Finish with moves to spare for more stars, or make a level in the editor.</Note>
          </Card>
        )}
        <NavButton icon="curtain" href="#/levels?page=wall">
          Take me to the wall
        </NavButton>
      </div>
      <div className={styles.map}>
        <LevelMap levels={levels} next={next?.level.number} />
      </div>
      <div className={styles.rest}>
        <Stack loose>
          <p>
            ★ {starsIn(career.stars, campaign)} of {3 * levels.length} ·{' '}
            {plural(career.bombs, 'bomb')} · ${career.spent} of play money spent
          </p>
          <Fold title="Choose the director">
            <Note>{WHAT_A_DIRECTOR_IS} A level that is under way keeps its own.</Note>
            <RadioList
              label="Director"
              groups={[{ options: DIRECTOR_OPTIONS }]}
              value={choice}
              onChange={(chosen) => progress.setState({ choice: chosen })}
            />
            <Note>
              This shows what a game could do. It accuses no real game, and the money is play money.
            </Note>
          </Fold>
          <Switch
            label="Open every level"
            checked={allOpen}
            onChange={(on) => progress.setState({ allOpen: on })}
          />
          <Row fill>
            <NavButton icon="map" href={`#/levels?page=${other}`}>
              {other === 'classic' ? 'Classic levels' : 'Arcade levels'}
            </NavButton>
            <NavButton icon="edit" href="#/levels?page=editor">
              Make a level
            </NavButton>
          </Row>
        </Stack>
      </div>
    </div>
  );
}
