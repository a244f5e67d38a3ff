import type { Page } from '@playwright/test';
import { choose, noted, start, verdict } from './editing.js';
import { handOn } from './hand.js';
import { button, cell, expect, expectSound, PHONE, test } from './support.js';

/** In cells from the board's top left corner. */
type Spot = readonly [x: number, y: number];

const middle = (row: number, col: number): Spot => [col - 0.5, row - 0.5];
const margin = (page: Page, name: string) => page.locator(`[role$=header][aria-label^="${name},"]`);

async function pointsAt(page: Page, spots: readonly Spot[]) {
  await cell(page, 'r1c1').scrollIntoViewIfNeeded();
  const { x, y, width } = (await cell(page, 'r1c1').boundingBox())!;
  return spots.map(([across, down]) => ({ x: x + across * width, y: y + down * width }));
}

const POINTERS = {
  async mouse(page: Page, ...spots: Spot[]) {
    const [first, ...rest] = await pointsAt(page, spots);
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 2 });
    await page.mouse.up();
  },
  async finger(page: Page, ...spots: Spot[]) {
    const [points, hand] = [await pointsAt(page, spots), await handOn(page)];
    await hand.land(points[0]);
    for (const [index, { x, y }] of points.slice(1).entries()) {
      await hand.slide(2, [x - points[index].x, y - points[index].y]);
    }
    await hand.lift();
  },
};

async function keys(page: Page, text: string) {
  const ARROWS: Record<string, string> = { '↑': 'Up', '→': 'Right', '↓': 'Down', '←': 'Left' };
  await page.getByRole('grid').focus();
  for (const key of text.split(' ')) {
    await page.keyboard.press(
      key.replace('⇧', 'Shift+').replace(/[↑→↓←]/, (to) => `Arrow${ARROWS[to]}`),
    );
  }
}

async function expectSet(page: Page, link: string) {
  await expect(verdict(page)).toContainText('Unique');
  await button(page, 'Export').click();
  await expect(page.getByLabel('Exported puzzle')).toHaveValue(new RegExp(`${link}$`));
  await page.keyboard.press('Escape');
}

const HEYAWAKE = 'heyawake/3/3/vg002g1';
const THERMOMETERS = 'thermometers/3/2/ent2h2g';
const YIN_YANG = 'yinyang/3/2/qa';

for (const [name, stroke] of Object.entries(POINTERS)) {
  test.describe(`with a ${name}`, () => {
    if (name === 'finger') test.use(PHONE);
    const press = (page: Page, key: string) =>
      name === 'finger' ? button(page, key).tap() : button(page, key).click();

    test('rooms are drawn, erased and numbered', async ({ page }) => {
      await start(page, 'Heyawake', 3, 3);
      await stroke(page, [1, 0], [1, 3]);
      await stroke(page, [1, 1], [3, 1]);
      await expect(cell(page, 'r1c2')).toHaveAccessibleName(/borders below and left/);
      await stroke(page, [3, 1], [1, 1]);
      await expect(cell(page, 'r1c2')).toHaveAccessibleName(/border left/);
      await choose(page, 'Rectangle');
      await stroke(page, middle(1, 3), middle(3, 3));
      await stroke(page, middle(3, 1));
      await press(page, '2');
      await expect(cell(page, 'r1c1')).toHaveAccessibleName(/room number 2/);
      await stroke(page, middle(2, 3));
      await press(page, '1');
      await expectSet(page, HEYAWAKE);
      await expectSound(page);
      await start(page, 'Heyawake', 10, 10);
      await expect(cell(page, 'r10c10')).toBeInViewport();
      await expect(page.getByRole('group', { name: 'Keypad' })).toBeInViewport({ ratio: 1 });
    });

    test('tubes are drawn and lengthened, and lines numbered', async ({ page }) => {
      await start(page, 'Thermometers', 3, 2);
      await expect(page.getByText('pick the margin')).toBeVisible();
      await stroke(page, middle(1, 1), middle(1, 2));
      await stroke(page, middle(1, 2), middle(1, 3), middle(2, 3));
      await stroke(page, middle(2, 1), middle(2, 2));
      await press(page, 'Turn the tube round');
      await expect(cell(page, 'r2c2')).toHaveAccessibleName(/bulb, tube goes left/);
      await expect(cell(page, 'r2c3')).toHaveAccessibleName(/tip of a tube going down/);
      await stroke(page, middle(1, 0));
      await press(page, '2');
      await stroke(page, middle(0, 1));
      await press(page, '2');
      await expect(margin(page, 'column 1')).toHaveAccessibleName(/^column 1, clue 2/);
      await expectSet(page, THERMOMETERS);
      await expectSound(page);
    });

    test('stones are tapped and dragged into place', async ({ page }) => {
      await start(page, 'Yin-Yang', 3, 2);
      await stroke(page, middle(1, 1), middle(1, 3));
      await stroke(page, middle(2, 1));
      await stroke(page, middle(2, 1));
      await expect(cell(page, 'r2c1')).toHaveAccessibleName(/^r2c1, given white stone/);
      await stroke(page, middle(2, 3));
      await press(page, 'White stone');
      await expectSet(page, YIN_YANG);
    });
  });
}

test('every layer is set by the keyboard alone', async ({ page }) => {
  await start(page, 'Heyawake', 3, 3);
  await keys(page, 'd ↓ d ↓ d 2 End ⇧↑ ⇧↑ 1');
  await expectSet(page, HEYAWAKE);
  await start(page, 'Thermometers', 3, 2);
  await keys(page, '⇧→ ⇧→ ⇧↓ ← ⇧← ↑ ← 2 ↑ 2');
  await expectSet(page, THERMOMETERS);
  await start(page, 'Yin-Yang', 3, 2);
  await keys(page, 'b → b → b ↓ w Home w');
  await expectSet(page, YIN_YANG);
});

test('conflicts and remedies reach margins and rooms, and a draft keeps its drawing', async ({
  page,
}) => {
  await start(page, 'Thermometers', 2, 2);
  await expect(verdict(page)).toHaveText('Ready to begin');
  await keys(page, '⇧→ ↓ ⇧← ← 2 ↑ ↑ 0');
  await expect(verdict(page)).toHaveText('No answer');
  await expect(page.getByText('The clues at row 2, column 1 cannot all be met')).toBeVisible();
  await expect(margin(page, 'row 2')).toHaveAccessibleName('row 2, clue 2, in conflict');

  // A Nurikabe is all sea until its first clue, but a blank draft is not at fault.
  await start(page, 'Nurikabe', 4, 4);
  await expect(verdict(page)).toHaveText('Ready to begin');
  await expect(button(page, 'Stop')).toHaveCount(0);
  await expect(cell(page, 'r1c1')).toHaveAccessibleName('r1c1, blank');

  await start(page, 'LITS', 4, 4);
  await keys(page, '⇧→ ⇧→');
  await expect(page.getByText('The rules force the marks')).toBeVisible();
  await expect(noted(page, 'in conflict')).toHaveCount(3);
  await keys(page, 'z Home ⇧→ ⇧→ ⇧→ ⇧↓');
  await button(page, 'Make it unique').click();
  await button(page, 'Apply').first().click();
  await expect(verdict(page)).toContainText('Unique');
  await choose(page, 'Board');
  await button(page, 'Rotate').click();
  await expect(verdict(page)).toContainText('Unique');
  const drawn = await page.getByRole('grid').ariaSnapshot();
  await page.reload();
  await expect.poll(() => page.getByRole('grid').ariaSnapshot()).toBe(drawn);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a pinch that starts as a stroke draws nothing', async ({ page }) => {
    await start(page, 'LITS', 10, 10);
    const [[first, second], hand] = [
      await pointsAt(page, [
        [2, 2],
        [7, 7],
      ]),
      await handOn(page),
    ];
    await hand.land(first);
    await hand.slide(2, [0, 70]);
    await expect(cell(page, 'r3c2')).toHaveAccessibleName(/border right/);
    await hand.land(second);
    await hand.slide(2, [0, 0], [40, 40]);
    await hand.lift();
    await expect(cell(page, 'r3c2')).not.toHaveAccessibleName(/border/);
    await expect(button(page, 'Undo')).toBeDisabled();
  });
});
