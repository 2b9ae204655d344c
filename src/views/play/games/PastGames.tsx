import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../components/ui/Button';
import { ItemList } from '../../../components/ui/ItemList';
import { Section } from '../../../components/ui/Layout';
import { InputError, orRefusal } from '../../../core/formats';
import { MODE_TITLES, plural, timeName } from '../../../core/words';
import { notifyProblem } from '../../../platform/notices';
import { bringBack } from '../../../store/freePlay/actions';
import type { PastGame } from '../../../store/history/format';
import { gameHistory, recall } from '../../../store/history/history';
import { watchReplay } from '../../../store/replay/sharing';

export function PastGames({ onClose }: { readonly onClose: () => void }): ReactNode {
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
      end: <Button onClick={() => open(entry)}>{entry.finished ? 'Review' : 'Bring back'}</Button>,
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
