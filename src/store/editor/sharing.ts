import { draftOf } from '../../core/editor/draft';
import { encodeSet, makeSetFile, parseSetFile, type LevelSet } from '../../core/editor/setFile';
import { keepSet, startFrom } from '../../core/editor/levelSets';
import type { Address } from '../../core/formats';
import { MAX_NAME_LENGTH } from '../../core/levels';
import { levelFileWarnings, SET_LIMITS, setTooBig } from '../../core/levels/file';
import { copyAddress } from '../../platform/clipboard';
import { download, readFile } from '../../platform/files';
import { notifyProblem } from '../../platform/notices';
import { edit } from './levelSets';

export const addressOfSet = async (set: LevelSet): Promise<Address> => ({
  path: 'levels',
  params: { page: 'set', set: await encodeSet(set) },
});

export const shareSet = (set: LevelSet): void =>
  copyAddress(addressOfSet(set), 'Link to the set copied.');

export function saveSet(set: LevelSet): void {
  const name = set.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'levels';
  download(`${name}.json`, 'application/json', makeSetFile(set));
}

/** A set goes beside one's own, and a level on its own joins the open set. */
export async function openSetFile(file: File): Promise<void> {
  if (file.size > SET_LIMITS.bytes) throw setTooBig();
  const text = await readFile(file);
  const set = parseSetFile(text);
  const isLone = !set.name && set.levels.length === 1;
  const name = set.name || file.name.replace(/\.\w+$/, '').slice(0, MAX_NAME_LENGTH);
  edit((before) =>
    isLone ? startFrom(before, draftOf(set.levels[0])) : keepSet(before, { ...set, name }),
  );
  const warnings = levelFileWarnings(text);
  if (warnings.length > 0) notifyProblem(`${file.name}: ${warnings.join(' ')}`);
}
