// The workbench as a user has it: served by its command, and open in Chromium.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';

import axe from 'axe-core';

import { launch, visit } from '../../tools/browser.js';
import { scratch } from '../../tools/native.js';
import { workbench } from '../../tools/workbench.js';

export const DESKTOP = { viewport: { width: 1360, height: 820 } };
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };

const browser = await launch();
after(() => browser.close());

/** Opens it for the length of a test. Unless motion is wanted, its town stands at 07:00 on the first day. */
export async function open(t, { pack = 'town', ...device } = {}) {
  const server = await workbench([pack]);
  t.after(server.stop);
  const { page, errors } = await visit(browser, server.url, {
    ...DESKTOP,
    reducedMotion: 'reduce',
    ...device,
  });
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(errors, []);
  });
  page.setDefaultTimeout(90_000);
  const user = new User(page);
  await user.views.waitFor();
  return user;
}

class User {
  constructor(page) {
    this.page = page;
    this.views = page.getByRole('navigation', { name: 'Views' });
  }

  button = (name) => this.page.getByRole('button', { name, exact: true });
  field = (label) =>
    this.page
      .getByLabel(label, { exact: true })
      .or(this.page.getByRole('combobox', { name: label, exact: true }))
      .filter({ visible: true });
  card = (name) => this.page.getByRole('region', { name, exact: true });
  press = (name) => this.button(name).click();
  goTo = (view) => this.views.getByRole('link', { name: view }).click();
  sees = (text, within = this.page) => within.getByText(text).filter({ visible: true }).first().waitFor();

  async pick(label, name) {
    await this.field(label).fill(name.slice(0, -1));
    await this.page.keyboard.press('Enter');
  }

  async waitUntil(date) {
    await this.sees(date, this.page.getByRole('contentinfo'));
    await this.button('Run').waitFor();
  }

  async skip(span, date) {
    await this.press(`Skip one ${span}`);
    await this.waitUntil(date);
  }

  async reload() {
    await this.page.reload();
    await this.views.waitFor();
  }

  /** Until the page goes, no write to IndexedDB gets through, as on a slow disk. */
  stallsTheDatabase = () =>
    this.page.evaluate(async () => {
      const opening = indexedDB.open('keyval-store');
      await new Promise((opened) => (opening.onsuccess = opened));
      const store = opening.result.transaction('keyval', 'readwrite').objectStore('keyval');
      const stall = () => (store.get('nothing').onsuccess = stall);
      stall();
    });

  /** Gives the path of what the button downloads. */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    const path = join(scratch(), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async upload(button, path) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.press(button)]);
    await chooser.setFiles(path);
  }

  openWorldMenu = () => this.page.getByRole('button', { name: /^World/ }).click();

  async save() {
    await this.openWorldMenu();
    const path = await this.download('Download a save');
    await this.page.keyboard.press('Escape');
    return path;
  }

  /** A field takes `most`. With one more, its form's button only leads back to it, where the browser names the limit. */
  async findsAtMost(most, field, button) {
    const complaint = () => field.evaluate((it) => it.validationMessage);
    await field.fill(String(most));
    assert.equal(await complaint(), '');
    await field.fill(String(most + 1));
    await this.press(button);
    await field.and(this.page.locator(':focus')).waitFor();
    assert.match(await complaint(), new RegExp(`\\b${most}\\b`));
  }

  /** The page fits its width, and axe finds nothing in it against WCAG 2.1 AA. */
  async findsItUsable() {
    const spill = await this.page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('main, dialog')].map(
        (it) => it.scrollWidth - it.clientWidth,
      ),
    );
    assert.equal(Math.max(...spill), 0);
    if (await this.page.evaluate('!window.axe')) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'], resultTypes: ['violations'] }),
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
  }
}

export const textOf = (path) => readFileSync(path, 'utf8');
