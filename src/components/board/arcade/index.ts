import { ARCADE_PICTURES } from '../../gems/arcade/pictures';
import { PICTURES, type Picture } from '../../gems/pictures';

// All that a board needs for the arcade rules. It loads through `useArcadeArt` alone.

export { arcadeNotesOf as notesOf } from '../../../core/playback/arcadeNotes';
export { ArcadeStyles as Styles } from '../../gems/arcade/pictures';
export { Over, Under } from './Layers';
export { outlineOf } from './outline';
export { arcadeKeyframesOf as keyframesOf } from './piecePoses';
export { titleOf } from './titles';

export const pictures: readonly Picture[] = [...PICTURES, ...ARCADE_PICTURES];
