import { Suspense, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { SHAPE_FIELDS } from '../../../components/board/grid';
import { DealerPicker } from '../../../components/dealer/DealerPicker';
import { Button } from '../../../components/ui/Button';
import { Choice, optionsOf } from '../../../components/ui/Choice';
import { TextField } from '../../../components/ui/Field';
import { Fold, Note, Section, Stack } from '../../../components/ui/Layout';
import { Sheet } from '../../../components/ui/Sheet';
import { Switch } from '../../../components/ui/Switch';
import { BOTS, PLAIN_BOT_NAMES } from '../../../core/bots';
import { dealingOf, isBuiltIn, ownDealing } from '../../../core/dealers';
import { MAX_SEED_LENGTH } from '../../../core/formats';
import type { Rules } from '../../../core/game';
import { percent } from '../../../core/words';
import { freshSeed } from '../../../platform/freshSeed';
import { lazyPart } from '../../../platform/lazyPart';
import { isEmbedded } from '../../../platform/navigation';
import { storedItems } from '../../../platform/storage/items';
import { chooseDealing, startGame } from '../../../store/freePlay/actions';
import { freePlay } from '../../../store/freePlay/freePlay';
import { THEMES } from '../../../store/settings/format';
import { settings } from '../../../store/settings/settings';
import { ShortcutsSwitch } from '../../game/ShortcutsSwitch';
import { DealerSlider } from '../dealer/DealerSlider';
import { useForecast } from '../dealer/useForecast';
import styles from './SettingsPanel.module.css';

const OwnDealers = lazyPart(() => import('../dealer/OwnDealers'));
const DataTab = lazyPart(() => import('./DataTab'));

interface Props {
  /** Beside the board, where there is room. Otherwise it covers it. */
  readonly docked: boolean;
  readonly takesFocus: boolean;
  /** Whether the dealers are unfolded from the start. */
  readonly showsDealers: boolean;
  readonly onClose: () => void;
}

/** The bias, and under it all else, folded away. */
export default function SettingsPanel({ showsDealers, ...sheet }: Props): ReactNode {
  const [wantsData, setWantsData] = useState(false);
  // The slider alone gives these two, and any other was chosen from the list.
  const [hasChosen] = useState(
    () => !['fair', 'weighted'].includes(freePlay.getState().dealing.dealer),
  );
  return (
    <Sheet title="Settings" {...sheet}>
      <Section title="Bias">
        <DealerSlider />
        <Forecast />
      </Section>
      <Stack>
        <Fold title="Choose the dealer" open={showsDealers || hasChosen}>
          <DealerSettings />
        </Fold>
        <Fold title="Board">
          <BoardSettings />
        </Fold>
        <Fold title="Hints and autoplay">
          <HintSettings />
        </Fold>
        <Fold title="Display and keys">
          <DisplaySettings />
        </Fold>
        {!isEmbedded && (
          <Fold title="Your data" onToggle={() => setWantsData(true)}>
            <Suspense>{wantsData && <DataTab />}</Suspense>
          </Fold>
        )}
      </Stack>
    </Sheet>
  );
}

function Forecast(): ReactNode {
  const dealing = useStore(freePlay, (state) => state.dealing);
  const { rules, board } = useStore(freePlay, ({ game }) => game.setup);
  const rate = useForecast(rules, dealing);
  return (
    <p className={styles.forecast}>
      {Number.isNaN(rate)
        ? 'The forecast failed. Reopen Settings to try again.'
        : `${rate === undefined ? '…' : percent(rate)} of random moves are combos${rules.ruleset && board ? ' on a plain board' : ''}.`}
    </p>
  );
}

/** A dealer with a bias of 0 is just fair, so picking one starts it here. */
const FIRST_BIAS = 0.5;

function DealerSettings(): ReactNode {
  const dealing = useStore(freePlay, (state) => state.dealing);
  const bias = dealing.bias || FIRST_BIAS;
  // The list of one's own loads only for those who have any.
  const [hasOwn] = useState(() => dealing.dealer === 'own' || storedItems().has('dealers'));

  return (
    <>
      <DealerPicker
        dealer={isBuiltIn(dealing) ? dealing.dealer : undefined}
        onChange={(dealer) => chooseDealing(dealingOf(dealer, bias))}
      />
      <Suspense>
        {hasOwn && (
          <OwnDealers
            chosen={dealing.dealer === 'own' ? dealing.name : undefined}
            onChange={(name) => chooseDealing(ownDealing(name, bias))}
          />
        )}
      </Suspense>
      <Note>
        <a href="#/lab?question=dealers">Compare the dealers</a>, or{' '}
        <a href="#/dealer">write your own</a>.
      </Note>
    </>
  );
}

const SCORINGS = [
  { value: 'cascade', label: 'Combos count more' },
  { value: 'flat', label: 'Flat' },
] as const;

function BoardSettings(): ReactNode {
  const { rules, seed, mode: current } = useStore(freePlay, ({ game }) => game.setup);
  // With other rules or another seed, it is no longer the daily game.
  const mode = current === 'daily' ? 'short' : current;
  const change = (changed: Partial<Rules>): void =>
    startGame({ seed, rules: { ...rules, ...changed }, mode });

  return (
    <>
      <Note>Each of these starts a new game.</Note>
      {SHAPE_FIELDS.map(({ name, label, counts }) => (
        <Choice
          key={name}
          label={label}
          options={optionsOf(counts)}
          value={rules[name]}
          onChange={(count) => change({ [name]: count })}
        />
      ))}
      <Choice
        label="Scoring"
        options={SCORINGS}
        value={rules.scoring}
        onChange={(scoring) => change({ scoring })}
        note={
          rules.scoring === 'flat'
            ? 'Every gem is worth 1.'
            : 'A gem is worth 1, then 2 in a combo’s second match, 3 in its third, and so on.'
        }
      />
      <SeedForm
        key={seed}
        seed={seed}
        onStart={(typed) => startGame({ seed: typed, rules, mode })}
      />
    </>
  );
}

function SeedForm(props: {
  readonly seed: string;
  readonly onStart: (seed: string) => void;
}): ReactNode {
  const [text, setText] = useState(props.seed);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        props.onStart(text.trim() || freshSeed());
      }}
    >
      <Stack>
        <TextField
          label="Seed"
          note="The text that decides the random gems. The same seed gives the same game."
          value={text}
          maxLength={MAX_SEED_LENGTH}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit">Start with this seed</Button>
      </Stack>
    </form>
  );
}

const HINT_BOTS = PLAIN_BOT_NAMES.map((value) => ({
  value,
  label: BOTS[value].title,
}));

function HintSettings(): ReactNode {
  const { bot, idleHints } = useStore(settings);
  const playing = useStore(freePlay, (state) => state.autoplay);
  return (
    <>
      <Choice
        label="The bot that gives hints and auto moves"
        options={HINT_BOTS}
        value={bot}
        onChange={(chosen) => settings.setState({ bot: chosen })}
        note={BOTS[bot].blurb}
      />
      <Switch
        label="Autoplay"
        checked={playing}
        onChange={(on) => freePlay.setState({ autoplay: on })}
      />
      <Switch
        label="Hint when I am idle"
        checked={idleHints}
        onChange={(on) => settings.setState({ idleHints: on })}
      />
    </>
  );
}

const SPEEDS = [
  { value: 0.5, label: 'Slow' },
  { value: 1, label: 'Normal' },
  { value: 2, label: 'Fast' },
  { value: 4, label: 'Fastest' },
];

function DisplaySettings(): ReactNode {
  const chosen = useStore(settings);
  return (
    <>
      <Choice
        label="Theme"
        options={optionsOf(THEMES)}
        value={chosen.theme}
        onChange={(theme) => settings.setState({ theme })}
      />
      <Choice
        label="Animation speed"
        options={SPEEDS}
        value={chosen.speed}
        onChange={(speed) => settings.setState({ speed })}
      />
      <Switch
        label="Show the numbers on the gems"
        checked={chosen.numbers}
        onChange={(numbers) => settings.setState({ numbers })}
      />
      <Switch
        label="Mark what the dealer rigs"
        checked={chosen.showSteered}
        onChange={(showSteered) => settings.setState({ showSteered })}
      />
      <ShortcutsSwitch />
    </>
  );
}
