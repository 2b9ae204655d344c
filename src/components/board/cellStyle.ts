import type { CSSProperties } from 'react';
import { colOf, rowOf, type Cell, type Size } from '../../core/engine';
import { cssVariables } from '../ui/classes';

export const cellStyle = (size: Size, cell: Cell): CSSProperties =>
  cssVariables({ col: colOf(size, cell), row: rowOf(size, cell) });

export const sizeStyle = ({ cols, rows }: Size): CSSProperties => cssVariables({ cols, rows });
