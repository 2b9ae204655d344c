import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { LevelMap, WALK_SECONDS, type MapLevel } from '../../components/levels/map/LevelMap';
import { NextUp } from '../../components/levels/NextUp';
import { NavButton } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { Card, Fold, Note, Row } from '../../components/ui/Layout';
import { useReducedMotion } from '../../components/ui/motion';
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
  starsOf,
  campaignOf,
  levelAfter,
} from '../../core/levels';
import { plural } from '../../core/words';
import { WHAT_A_DIRECTOR_IS } from '../../core/words/directors';
import { systemClock } from '../../platform/clock';
import { goTo, replaceAddress } from '../../platform/navigation';
import { notify } from '../../platform/notices';
import type { DirectorChoice, Levels } from '../../store/levels/format';
import {
  claimRewards,
  isUnderWay,
  keyOf,
  progress,
  tidyAttempts,
} from '../../store/levels/progress';
import styles from './MapPage.module.css';
import { onwardLevel } from './route';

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
  const map = useRef<HTMLDivElement>(null);
  // The attempt that was just played is still there, until it is tidied away.
  const [last] = useState(attempts.at(0));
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
  const isJustReached =
    last?.settled === true &&
    !last.practice &&
    starsOf(last.level, last.game) > 0 &&
    levelAfter(last.level)?.number === next?.level.number &&
    campaignOf(last.level) === campaign;
  const isAtStart = next !== undefined && next.level.number <= 2;
  const other = campaign === 'arcade' ? 'classic' : 'arcade';

  const [onward] = useState(onwardLevel.getState);
  const walks = !useReducedMotion() && isJustReached;
  useEffect(() => {
    onwardLevel.setState(null, true);
    if (!onward) return undefined;
    return systemClock.after(walks ? WALK_SECONDS : 0, () => replaceAddress('levels', onward));
  }, [onward, walks]);

  useEffect(() => {
    const here =
      map.current?.querySelector('[aria-current]') ?? map.current?.querySelector('li:last-child a');
    // With the first levels, show all that fits above them: the chapter's name and the record.
    here?.scrollIntoView({ block: isAtStart ? 'end' : 'center' });
  }, [campaign, isAtStart]);

  if (onward && !walks) return null;
  return (
    <div className={styles.page}>
      <h1 className="visually-hidden">Levels</h1>
      <div className={styles.side}>
        <div className={styles.next}>
          {next ? (
            <NextUp
              label={next.isUnderWay ? 'Resume' : 'Play'}
              level={next.level}
              onClick={() => goTo('levels', onward ?? { level: levelId(next.level) })}
            />
          ) : (
            <Card title="Every level won">
              <Note>Finish with moves to spare for three stars, and a bomb.</Note>
            </Card>
          )}
        </div>
        <ul className={styles.record} aria-label="Your record">
          <li>
            <Icon name="star" /> {starsIn(career.stars, campaign)} of {3 * levels.length} stars
          </li>
          <li>
            <Icon name="bomb" /> {plural(career.bombs, 'bomb')}
          </li>
          {career.spent > 0 && (
            <li>
              <Icon name="shop" /> ${career.spent} of play money spent
            </li>
          )}
        </ul>
        <div className={styles.director}>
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
        </div>
      </div>
      <div ref={map} className={styles.map}>
        <LevelMap key={campaign} levels={levels} next={next?.level.number} walks={isJustReached} />
      </div>
      <div className={styles.foot}>
        <Row fill>
          <NavButton icon="map" href={`#/levels?page=${other}`}>
            {other === 'classic' ? 'Classic levels' : 'Arcade levels'}
          </NavButton>
          <NavButton icon="edit" href="#/levels?page=editor">
            Make a level
          </NavButton>
          <NavButton icon="curtain" href="#/story?scene=wall">
            Take me to the wall
          </NavButton>
        </Row>
        <Switch
          label="Open every level"
          checked={allOpen}
          onChange={(on) => progress.setState({ allOpen: on })}
        />
      </div>
    </div>
  );
}
