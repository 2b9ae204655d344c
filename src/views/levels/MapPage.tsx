import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { LevelMap } from '../../components/levels/LevelMap';
import { NextUp } from '../../components/levels/NextUp';
import { NavButton } from '../../components/ui/Button';
import { DataTable } from '../../components/ui/DataTable';
import { Card, Note, Stack } from '../../components/ui/Layout';
import { NavTabs } from '../../components/ui/NavTabs';
import { RadioList, type Described } from '../../components/ui/RadioList';
import { Switch } from '../../components/ui/Switch';
import type { RulesetName } from '../../core/engine';
import { DIRECTOR_NAMES, DIRECTORS, levelId } from '../../core/levels';
import { homeCampaign, starsIn } from '../../core/levels/trail';
import { capitalized } from '../../core/words';
import { goTo } from '../../platform/navigation';
import type { DirectorChoice } from '../../store/levels/format';
import { isUnderWay, progress, tidyAttempts } from '../../store/levels/progress';
import styles from './MapPage.module.css';
import { stopsOf } from './stops';

const DIRECTOR_OPTIONS: Described<DirectorChoice>[] = [
  ...DIRECTOR_NAMES.map((value) => ({ value, ...DIRECTORS[value] })),
  {
    value: 'surprise',
    title: 'Surprise me',
    blurb: 'One of the three, picked in secret. It owns up after each level.',
  },
];

interface Props {
  /** By default, the one that the player is in. */
  readonly campaign?: RulesetName;
}

export function MapPage(props: Props): ReactNode {
  const stored = useStore(progress);
  const { career, choice, allOpen, attempts } = stored;
  useEffect(tidyAttempts, []);

  const begun = attempts.filter((each) => isUnderWay(each) && !each.rehearsal);
  const {
    campaign = homeCampaign(
      career.stars,
      begun.map(({ level }) => level),
    ),
  } = props;
  const { stops, next } = stopsOf(stored, campaign);
  const tabOf = (name: RulesetName): { title: string; href: string } => {
    const stars = starsIn(career.stars, name);
    return {
      title: capitalized(name) + (stars > 0 ? ` ★\u202f${stars}` : ''),
      href: `#/levels?page=${name}`,
    };
  };

  return (
    <div className={styles.columns}>
      <h1 className="visually-hidden">Levels</h1>
      <div className={styles.ways}>
        <NavTabs
          label="Campaigns"
          tabs={[
            tabOf('arcade'),
            tabOf('classic'),
            { title: 'Editor', href: '#/levels?page=editor' },
          ]}
          current={tabOf(campaign).title}
        />
        {next ? (
          <NextUp
            label={
              next.waiting === 'Resume' ? 'Resume' : next.waiting ? 'Resume the rehearsal' : 'Play'
            }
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
        <LevelMap stops={stops} next={next?.level.number} />
      </div>
      <div className={styles.rest}>
        <Stack loose>
          <Card title="Who directs?">
            <Note>
              A director tilts the deal before each move. A level that is under way keeps its own.
            </Note>
            <RadioList
              label="Director"
              groups={[{ options: DIRECTOR_OPTIONS }]}
              value={choice}
              onChange={(chosen) => progress.setState({ choice: chosen })}
            />
          </Card>
          <Card title="Your record">
            <DataTable
              label="Your record"
              head={['Stars', 'Bombs', 'Play money spent']}
              rows={[
                [
                  `${starsIn(career.stars, campaign)} of ${3 * stops.length}`,
                  career.bombs,
                  `$${career.spent}`,
                ],
              ]}
            />
            <Switch
              label="Open every level"
              checked={allOpen}
              onChange={(on) => progress.setState({ allOpen: on })}
            />
            <Note>
              This is a demonstration of what a game could do: it accuses no real game, and the
              money is play money.
            </Note>
          </Card>
        </Stack>
      </div>
    </div>
  );
}
