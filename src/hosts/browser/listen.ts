import type { Listen } from '../host.js';

export const listen: Listen = (hear) => {
  addEventListener('message', ({ data }) => hear(data as never));
  return (message) => postMessage(message);
};
