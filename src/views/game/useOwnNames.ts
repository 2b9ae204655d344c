import { useStore } from 'zustand';
import { dealers } from '../../store/dealers/dealers';

/** The names of the reader's own dealers. */
export const useOwnNames = (): string[] => useStore(dealers).files.map(({ name }) => name);
