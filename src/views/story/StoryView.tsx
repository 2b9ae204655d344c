import { useLayoutEffect, type ComponentType, type ReactNode } from 'react';
import { BadAddress } from '../../components/shell/ErrorScreen';
import { Findings } from '../../components/story/Findings';
import { Button, NavButton } from '../../components/ui/Button';
import { InputError, oneOf, orRefusal, readField, type Address } from '../../core/formats';
import { STORY_PAGES, type StoryPage } from '../../core/story/scenes';
import { share } from '../../platform/clipboard';
import { replaceAddress } from '../../platform/navigation';
import { storyPlace } from '../../store/story/place';
import { BetScene } from './BetScene';
import { DetectorScene } from './DetectorScene';
import { DealScene } from './DealScene';
import { RealGamesScene } from './RealGamesScene';
import { Scene } from './Scene';
import styles from './scenes.module.css';
import { SeedScene } from './SeedScene';
import { WallScene } from './WallScene';

const PAGES: Readonly<Record<StoryPage, ComponentType>> = {
  bet: BetScene,
  deal: DealScene,
  wall: WallScene,
  seed: SeedScene,
  real: RealGamesScene,
  catch: DetectorScene,
  end: Ending,
};

export default function StoryView({ params }: Pick<Address, 'params'>): ReactNode {
  const asked = orRefusal(() => readField(params, 'scene', oneOf(STORY_PAGES)));
  useLayoutEffect(() => {
    if (asked === undefined)
      replaceAddress('story', { scene: storyPlace.getState().scene ?? 'bet' });
    else if (!(asked instanceof InputError)) storyPlace.setState({ scene: asked });
  }, [asked]);
  if (asked instanceof InputError) return <BadAddress reason={asked.message} path="story" />;
  const Page = PAGES[asked ?? storyPlace.getState().scene ?? 'bet'];
  return <Page />;
}

function Ending(): ReactNode {
  return (
    <Scene
      page="end"
      text="We found no proof that real games make you lose so you pay."
      actions={
        <div className={styles.ways}>
          <NavButton variant="primary" icon="gem" href="#/play">
            Rig a game yourself
          </NavButton>
          <NavButton icon="search" href="#/read">
            Check a real game
          </NavButton>
          <Button
            icon="share"
            onClick={() =>
              share('Can you feel a rigged game? Find out in five minutes.', {
                path: 'story',
                params: { scene: 'bet' },
              })
            }
          >
            Share the story
          </Button>
        </div>
      }
    >
      <Findings
        findings={[
          {
            title: 'A rigged dealer',
            text: 'It gives or denies matches. The detector catches it.',
          },
          { title: 'A picked seed', text: 'Your start is hopeless. The detector misses it.' },
        ]}
      />
    </Scene>
  );
}
