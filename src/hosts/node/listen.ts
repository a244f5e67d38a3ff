import { parentPort } from 'node:worker_threads';
import type { Listen } from '../host.js';

export const listen: Listen = (hear) => {
  parentPort?.on('message', (message) => hear(message as never));
  return (message) => parentPort?.postMessage(message);
};
