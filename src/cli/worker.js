// Threads do not inherit tsx. The build puts batch.ts itself under this name.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
await import('./batch.ts');
