// Plays the games in Chromium with real touches, clicks and keys, on a clock that the test moves.

import { visit } from '../../tools/browser.js';

const COUNT_IN_MS = 1500;

export class Table {
  static async open(browser, server, device) {
    const table = Object.assign(
      new Table(),
      await visit(browser, `${server.url}/minigames/test/page.html`, device),
    );
    table.devtools = await table.page.context().newCDPSession(table.page);
    return table;
  }

  /** Evaluates in the page, with less ceremony than Playwright and so in less time. */
  async run(expression) {
    const answer = await this.devtools.send('Runtime.evaluate', {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    if (answer.exceptionDetails)
      throw new Error(answer.exceptionDetails.exception?.description ?? answer.exceptionDetails.text);
    return answer.result.value;
  }

  /** Evaluates a property of a part of the game. */
  read(id, property = 'textContent') {
    return this.run(`document.querySelector('#table > div').shadowRoot.getElementById('${id}').${property}`);
  }

  phase() {
    return this.read('root', 'dataset.phase');
  }

  async mount(challenge, options = {}) {
    await this.run(`mount(${JSON.stringify(challenge)}, ${JSON.stringify(options)})`);
  }

  /** Presses the button, and counts time from when the game will stand at `t`. */
  async start(by, t = 0) {
    await this.pressButton(by);
    this.origin = (await this.run('clock.now')) + COUNT_IN_MS - t;
    this.field = await this.read('canvas', 'getBoundingClientRect().toJSON()');
  }

  async pressButton(by) {
    if (by === 'keys') return this.page.keyboard.press('Enter');
    const { x, y } = await this.read('button', 'getBoundingClientRect().toJSON()');
    // Even for a player by touch: here drags are so fast that Chromium takes the next tap to stop a fling.
    await this.page.mouse.click(x + 40, y + 20);
  }

  async at(t) {
    await this.run(`clock.now = ${this.origin + t}`);
  }

  async draw(t) {
    await this.run(`clock.now = ${this.origin + t}; clock.frame()`);
  }

  /** Where a point of the field is on the page. */
  place({ x, y }) {
    return { x: this.field.x + (x * this.field.width) / 600, y: this.field.y + (y * this.field.width) / 600 };
  }

  /** Sends a `touchStart`, `touchMove`, `touchEnd` or `touchCancel`. A point's `id` tells fingers apart. */
  async touch(type, ...points) {
    const touchPoints = points.map((point) => ({ ...this.place(point), id: point.id ?? 0 }));
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Lets the game run out, leaves its result screen, and returns what `play` gave. */
  async finish(by) {
    await this.draw(60_000);
    await this.at(61_000);
    await this.pressButton(by);
    return this.run('ending');
  }
}
