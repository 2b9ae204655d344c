export { fair } from './fair';
export { stingy } from './stingy';
export { cruel } from './cruel';
export { generous } from './generous';
export { dice } from './dice';
export { weighted } from './weighted';
export { lookahead } from './lookahead';
