// A file of its own, so that these load after the board is drawn.
export { domMin as default } from 'framer-motion';
