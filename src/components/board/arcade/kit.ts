import { ARCADE_PICTURES } from '../../gems/arcade/pictures';
import { PICTURES, type Picture } from '../../gems/looks';

// All that a board needs for the arcade rules. It loads through `useArcadeKit` alone.

export { arcadeNotesOf as notesOf } from '../../../core/playback/arcadeNotes';
export { ArcadeStyles as Styles } from '../../gems/arcade/ArcadeStyles';
export { Over, Under } from './Layers';
export { outlineOf } from './outline';
export { animateArcadePieces as animatePieces } from './piecePoses';
export { titleOf } from './titles';

export const pictures: readonly Picture[] = [...PICTURES, ...ARCADE_PICTURES];
