import { parentPort } from 'node:worker_threads';
import { answerRequests } from '../workers/jobs';

parentPort?.on(
  'message',
  answerRequests((reply) => parentPort?.postMessage(reply)),
);
