import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { DealingControls } from '../../../components/dealer/DealingControls';
import { Note } from '../../../components/ui/Layout';
import { dealingName, percent } from '../../../core/words';
import { freePlay } from '../../../store/freePlay/freePlay';
import { Readout } from './Readout';
import { useForecast } from './useForecast';

export function DealerTab(): ReactNode {
  const dealing = useStore(freePlay, (state) => state.dealing);
  const shown = useStore(freePlay, (state) => state.shown);
  const rate = useForecast(shown.setup.rules, dealing);

  return (
    <DealingControls
      dealing={dealing}
      onChange={(chosen) => freePlay.setState({ dealing: chosen })}
    >
      <Note>
        <b>{dealingName(dealing)}:</b>{' '}
        {Number.isNaN(rate) ? (
          'the forecast’s worker failed. Change a setting to retry.'
        ) : (
          <>
            <b>{rate === undefined ? '…' : percent(rate)}</b> of random moves are combos.
          </>
        )}
      </Note>
      <Readout game={shown} />
    </DealingControls>
  );
}
