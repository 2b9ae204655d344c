import { DEALING_FIELDS, InputError, orRefusal, quoted, SETUP_FIELDS } from '../formats';
import type { Address } from '../formats';
import { notesOnIgnored, notesOnDealing, notesOnSetup } from '../formats/notes';

type Params = Address['params'];

interface View {
  readonly takes: readonly string[];
  readonly notes?: (params: Params) => string[];
}

const GAME = [...SETUP_FIELDS, ...DEALING_FIELDS];
const but = (names: readonly string[], ...left: string[]): string[] =>
  names.filter((name) => !left.includes(name));
const LEVEL = ['level', 'goal', 'moves', 'name', 'director', 'beat', ...but(GAME, 'mode')];

function notesOnLevel(params: Params): string[] {
  if (!params.level && !params.goal)
    return notesOnIgnored(
      params,
      params.play ? but(LEVEL, 'director') : LEVEL,
      'no level or goal is named',
    );
  if (params.seed?.trim() && 'beat' in params && !params.page)
    return notesOnIgnored(params, ['director', ...DEALING_FIELDS], 'a challenge is dealt fairly');
  return [
    ...notesOnDealing(params),
    ...notesOnIgnored(
      params,
      params.dealer || params.bias ? ['director'] : [],
      'a dealer is named',
    ),
    ...notesOnIgnored(params, ['seed', 'beat'], 'a challenge needs both seed and beat'),
  ];
}

const VIEWS: Partial<Record<string, View>> = {
  play: {
    takes: [...GAME, 'beat', 'embed'],
    notes: (params) => [
      ...(params.mode?.trim().toLowerCase() === 'daily'
        ? notesOnIgnored(
            params,
            but(SETUP_FIELDS, 'seed', 'mode', 'ruleset'),
            'the daily game has its own rules',
          )
        : notesOnSetup(params)),
      ...notesOnDealing(params),
    ],
  },
  explain: {
    takes: ['embed', 'chapter', 'page', 'move', ...but(GAME, 'mode')],
    notes: (params) =>
      params.move
        ? notesOnIgnored(params, ['chapter', ...but(GAME, 'mode')], 'a move has its own game')
        : [
            ...notesOnSetup(params),
            ...notesOnDealing(params),
            ...notesOnIgnored(
              params,
              GAME.some((name) => name in params) ? ['chapter'] : [],
              'the link opens the stepper',
            ),
          ],
  },
  levels: { takes: ['page', 'play', 'set', 'at', ...LEVEL], notes: notesOnLevel },

  daily: { takes: [] },
  read: { takes: [] },
  workshop: { takes: [] },
  dealer: { takes: ['name', 'code', 'from'] },
  rigged: { takes: ['trial', 'show', 'tab', 'game', 'long'] },
  story: { takes: ['scene'] },
  replay: { takes: ['game', 'move', 'long', 'lab'] },
};

/** Loaded apart, because it brings every level along. */
async function labView(): Promise<View> {
  const { EXPERIMENT_FIELDS, notesOnExperiment } = await import('../lab/experiment');
  return { takes: ['question', ...EXPERIMENT_FIELDS], notes: notesOnExperiment };
}

/** What a link's view does not take as it was written. A link that is refused needs no notes. */
export async function notesOnAddress({ path, params }: Address): Promise<string[]> {
  const view = path === 'lab' ? await labView() : VIEWS[path || 'play'];
  const notes = orRefusal(() => view?.notes?.(params) ?? []);
  if (!view?.takes || notes instanceof InputError) return [];
  const strays = Object.entries(params).filter(([name]) => !view.takes.includes(name));
  const named = Object.fromEntries(strays.map(([name, value]) => [quoted(name), value]));
  return [
    ...notes,
    ...notesOnIgnored(named, Object.keys(named), 'this page takes no such parameter'),
  ];
}
