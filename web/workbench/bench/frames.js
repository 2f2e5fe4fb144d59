// How well each view keeps drawing while a large town runs at the highest speed, beside the bundled town.

import { launch, visit } from '../../tools/browser.js';
import { workbench } from '../../tools/workbench.js';

const [SIZES, VIEWS, SECONDS] = [[24, 1000], ['Town', 'Person', 'Society', 'Tuning'], 8];

/** Runs in the page, and gives the milliseconds between its frames. */
async function gaps(seconds) {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < seconds * 1000) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}

const [browser, server] = await Promise.all([launch(), workbench(['town'])]);
for (const people of SIZES) {
  const { page } = await visit(browser, server.url, { viewport: { width: 1360, height: 820 } });
  await page.getByRole('button', { name: /^World/ }).click();
  await page.getByLabel('People', { exact: true }).fill(String(people));
  await page.getByRole('button', { name: 'New world' }).click();
  await page.getByText('A new world has begun.').waitFor();
  await page.getByLabel('Speed').selectOption({ label: '4 h/s' });
  for (const view of VIEWS) {
    await page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name: view }).click();
    const sorted = (await page.evaluate(gaps, SECONDS)).sort((one, other) => one - other);
    const [rate, longest] = [sorted.length / SECONDS, sorted.at(-1)].map(Math.round);
    console.log(`${people} people, ${view}: ${rate} frames a second, ${longest} ms at the longest`);
  }
  await page.context().close();
}
server.stop();
await browser.close();
