import { useState, type ReactNode } from 'react';
import { Chips } from '../../../components/ui/Chips';
import type { Option } from '../../../components/ui/Choice';
import { Select, TextArea, TextField } from '../../../components/ui/Field';
import { RULESET_NAMES } from '../../../core/engine';
import { escapeControls } from '../../../core/formats';
import { CAMPAIGNS, levelId } from '../../../core/levels';
import { capitalized } from '../../../core/words';
import { useOwnNames } from '../../game/useOwnNames';
import { itemsOf, type FieldName, type Kind } from './formState';
import { LISTS, type List } from './lists';

interface Props {
  readonly name: FieldName;
  readonly kind: Kind;
  readonly text?: string;
  readonly onChange: (text: string) => void;
}

const GAMES = [50, 200, 500, 1000, 10_000, 100_000].map((count) => ({
  value: String(count),
  label: count.toLocaleString('en'),
}));

const levelOptions = (): Option<string>[] =>
  RULESET_NAMES.flatMap((campaign) => [
    { value: campaign === 'classic' ? 'all' : campaign, label: `Every ${campaign} level` },
    ...CAMPAIGNS[campaign].map((level) => ({
      value: String(levelId(level)),
      label: `${capitalized(campaign)} ${level.number}: ${level.name}`,
    })),
  ]);

/** The control for one setting of an experiment. It reads and writes the setting's text in a link. */
export function SettingControl(props: Props): ReactNode {
  const { name, kind, text = '', onChange } = props;
  const list = LISTS[name];
  if (list) return <ListControl {...props} list={list} />;
  if (name === 'level') return <Menu {...props} label="Level" options={levelOptions()} />;
  if (name === 'games')
    return (
      <Menu
        {...props}
        label={`${kind === 'campaign' ? 'Players' : 'Games'} per setting`}
        options={GAMES}
      />
    );
  const typed = {
    value: text,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return name === 'board' ? (
    <TextArea
      label="Starting board"
      note="Rows of digits, with . for a gem to deal."
      rows={2}
      {...typed}
    />
  ) : (
    <TextField label="Seed" placeholder="1" {...typed} />
  );
}

function ListControl({
  name,
  kind,
  text,
  onChange,
  list,
}: Props & { readonly list: List }): ReactNode {
  const picked = itemsOf(name, text);
  // What a link brought, or was typed in, keeps its chip when it is turned off.
  const [before, setBefore] = useState<readonly string[]>([]);
  const ownNames = useOwnNames();
  const own = name === 'dealer' ? ownNames : [];
  const values = [...new Set([...list.values.map(String), ...own, ...before, ...picked])];
  if (name === 'bias' || name === 'moves') values.sort((a, b) => Number(a) - Number(b));
  const otherwise = kind === 'level' ? 'as in the level' : list.otherwise;
  const isOptional =
    list.otherwise !== undefined || (kind === 'level' && (name === 'goal' || name === 'ruleset'));
  return (
    <Chips
      label={picked.length === 0 && isOptional ? `${list.label} (${otherwise})` : list.label}
      options={values.map((value) => ({
        value,
        label: escapeControls(list.name?.(value) ?? value),
      }))}
      value={picked}
      onChange={(chosen) => {
        setBefore(values);
        onChange(chosen.join());
      }}
      readOther={list.open ? (other) => itemsOf(name, other) : undefined}
    />
  );
}

/** One of many, or whatever else the link asked for. */
function Menu({
  label,
  options,
  text = '',
  onChange,
}: Props & { readonly label: string; readonly options: readonly Option<string>[] }): ReactNode {
  const [first] = useState(text);
  const isListed = options.some(({ value }) => value === first);
  const all = isListed ? options : [{ value: first, label: escapeControls(first) }, ...options];
  return <Select label={label} options={all} value={text} onChange={onChange} />;
}
