import type { Page } from '@playwright/test';

type Finger = { id: number; x: number; y: number };

/** Fingers that land and move one at a time, as real ones do. */
export async function handOn(page: Page) {
  const device = await page.context().newCDPSession(page);
  let fingers: Finger[] = [];
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd') =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints: fingers });
  return {
    async land(...points: { x: number; y: number }[]) {
      for (const point of points) {
        fingers.push({ id: fingers.length, ...point });
        await send('touchStart');
      }
    },
    async slide(steps: number, ...moves: [number, number][]) {
      for (let step = 0; step < steps; step++) {
        for (const [index, finger] of fingers.entries()) {
          const [dx, dy] = moves[index] ?? moves[0];
          finger.x += dx / steps;
          finger.y += dy / steps;
          await send('touchMove');
        }
      }
    },
    async lift() {
      fingers = [];
      await send('touchEnd');
    },
  };
}
