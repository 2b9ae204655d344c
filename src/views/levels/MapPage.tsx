import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { LevelMap } from '../../components/levels/LevelMap';
import { DataTable } from '../../components/ui/DataTable';
import { Card, Columns, Note, Page, Stack } from '../../components/ui/Layout';
import { RadioList, type Described } from '../../components/ui/RadioList';
import { Switch } from '../../components/ui/Switch';
import { DIRECTOR_NAMES, DIRECTORS, LEVELS } from '../../core/levels';
import type { DirectorChoice } from '../../store/levels/format';
import { isUnderWay, keyOf, progress, tidyAttempts } from '../../store/levels/progress';

const DIRECTOR_OPTIONS: Described<DirectorChoice>[] = [
  ...DIRECTOR_NAMES.map((value) => ({ value, ...DIRECTORS[value] })),
  {
    value: 'surprise',
    title: 'Surprise me',
    blurb: 'One of the three, picked in secret. It owns up after each level.',
  },
];

export function MapPage(): ReactNode {
  const { career, choice, allOpen, attempts } = useStore(progress);
  useEffect(tidyAttempts, []);

  const next = LEVELS.find(({ number }) => !career.stars[number])?.number;
  const stops = LEVELS.map((level) => {
    const stars = career.stars[level.number] ?? 0;
    const underWay = attempts.some((each) => each.key === keyOf({ level }) && isUnderWay(each));
    const isOpen =
      allOpen ||
      underWay ||
      stars > 0 ||
      level.number === next ||
      career.stars[level.number - 1] > 0;
    return { level, stars, underWay, href: isOpen ? `#/levels?level=${level.number}` : undefined };
  });
  const stars = stops.reduce((sum, stop) => sum + stop.stars, 0);

  return (
    <Page
      title="Levels"
      lead="Twenty levels, and a director who tilts the dealer before each move. Play, then look behind the curtain."
    >
      <Columns>
        <LevelMap stops={stops} next={next} />
        <Stack loose>
          <Card title="Who directs?">
            <RadioList
              label="Director"
              groups={[{ options: DIRECTOR_OPTIONS }]}
              value={choice}
              onChange={(chosen) => progress.setState({ choice: chosen })}
            />
            <Note>A level that is under way keeps its director.</Note>
          </Card>
          <Card title="Your record">
            <DataTable
              label="Your record"
              head={['Stars', 'Bombs', 'Play money spent']}
              rows={[[`${stars} of ${3 * LEVELS.length}`, career.bombs, `$${career.spent}`]]}
            />
            <Switch
              label="Open every level"
              checked={allOpen}
              onChange={(on) => progress.setState({ allOpen: on })}
            />
            <Note>
              Finish with moves to spare for more stars. This is a demonstration of what a game
              could do: it accuses no real game, and the money is play money.
            </Note>
          </Card>
        </Stack>
      </Columns>
    </Page>
  );
}
