import { answerRequests } from './jobs';

const answer = answerRequests((reply) => postMessage(reply));
addEventListener('message', ({ data }) => answer(data));
