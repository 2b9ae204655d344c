import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Choice } from '../../../components/ui/Choice';
import { Switch } from '../../../components/ui/Switch';
import { BOTS, PLAIN_BOT_NAMES } from '../../../core/bots';
import { freePlay } from '../../../store/freePlay/freePlay';
import { settings } from '../../../store/settings/settings';

export function BotTab(): ReactNode {
  const { bot, idleHints } = useStore(settings);
  const playing = useStore(freePlay, (state) => state.autoplay);
  return (
    <>
      <Choice
        label="Bot for hints and auto moves"
        options={PLAIN_BOT_NAMES.map((value) => ({ value, label: BOTS[value].title }))}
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
