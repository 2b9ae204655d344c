import { takesBias } from '../../../core/dealers';
import { InputError, isDealerFile, orRefusal, parseDealing } from '../../../core/formats';
import { listOf, type ExperimentFields } from '../../../core/lab/experiment';

export type FieldName = keyof ExperimentFields;

/** What the bots play. */
export type Kind = 'free' | 'level' | 'goal' | 'campaign';

/** An experiment as its form holds it. It keeps choices whose controls are hidden just now. */
export interface FormState {
  readonly kind: Kind;
  /** In a level, a director deals, or else a dealer. */
  readonly directed: boolean;
  readonly fields: ExperimentFields;
}

/** A list's items, each spelled as its control spells it. */
export function itemsOf(name: FieldName, text?: string): string[] {
  const spelled = listOf(name, text).map((item) => {
    if (isDealerFile(item)) return item;
    const number = item.replace('−', '-');
    return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(number) ? String(Number(number)) : item.toLowerCase();
  });
  return [...new Set(spelled)];
}

function hasBiasedDealer({ dealer: dealers }: ExperimentFields): boolean {
  return itemsOf('dealer', dealers).some((dealer) => {
    const dealing = orRefusal(() => parseDealing({ dealer }));
    return !(dealing instanceof InputError) && takesBias(dealing);
  });
}

export function formOf(given: ExperimentFields): FormState {
  const { campaign, level, goal, dealer, bias } = given;
  const isCampaign = campaign?.trim().toLowerCase() === 'yes';
  const fields = {
    dealer: bias ? 'weighted' : 'fair',
    bias: hasBiasedDealer(given) ? '0' : '-0.5,0.5',
    director: 'honest',
    bot: 'random',
    games: '1000',
    ...(!level && { ruleset: 'classic' }),
    ...given,
  };
  const kind = isCampaign ? 'campaign' : level ? 'level' : goal ? 'goal' : 'free';
  return { kind, directed: !dealer && !bias, fields };
}

const FIRST_CHOICES: Readonly<Record<Kind, ExperimentFields>> = {
  free: { ruleset: 'classic' },
  level: { level: '1' },
  goal: { ruleset: 'classic', goal: '20red', moves: '15,20,25,30' },
  campaign: { ruleset: 'classic' },
};

/** The players and dealers stay. What they play starts afresh, so nothing folded away changes it. */
export function withKind({ directed, fields }: FormState, kind: Kind): FormState {
  const { dealer, bias, director, bot, games, seed } = fields;
  return {
    kind,
    directed,
    fields: { dealer, bias, director, bot, games, seed, ...FIRST_CHOICES[kind] },
  };
}

const BOARD: readonly FieldName[] = ['size', 'colors', 'scoring', 'cols', 'rows'];

/** The settings that apply to a form: the common ones, and those that are folded away. */
export function settingsOf({
  kind,
  directed,
  fields,
}: FormState): Record<'common' | 'more', FieldName[]> {
  const dealers: FieldName[] = hasBiasedDealer(fields) ? ['dealer', 'bias'] : ['dealer'];
  const dealing: FieldName[] = directed ? ['director'] : dealers;
  switch (kind) {
    case 'free':
      return {
        common: [...dealers, 'bot', 'ruleset', 'games'],
        more: ['moves', ...BOARD, 'board', 'seed'],
      };
    case 'level':
      return {
        common: ['level', 'moves', ...dealing, 'bot', 'games'],
        more: ['goal', 'ruleset', ...BOARD, 'seed'],
      };
    case 'goal':
      return {
        common: ['goal', 'moves', ...dealing, 'bot', 'ruleset', 'games'],
        more: [...BOARD, 'board', 'seed'],
      };
    case 'campaign':
      return { common: ['director', 'bot', 'ruleset', 'games'], more: ['seed'] };
  }
}

/** The experiment that a form shows. */
export function fieldsOf(form: FormState): ExperimentFields {
  const { kind, fields } = form;
  const { common, more } = settingsOf(form);
  const missing = common.find((name) => name !== 'moves' && !fields[name]);
  if (missing) throw new InputError(`Choose at least one ${missing}.`);
  const goesWithoutSaying = (name: FieldName): boolean =>
    kind !== 'level' && name === 'ruleset' && fields[name] === 'classic';
  const given = [...common, ...more].filter(
    (name) => fields[name]?.trim() && !goesWithoutSaying(name),
  );
  return {
    ...(kind === 'campaign' && { campaign: 'yes' }),
    ...Object.fromEntries(given.map((name) => [name, fields[name]])),
  };
}
