// All that surrounds the field. It is HTML, so that it wraps in any language and can be read aloud.

import type { Minigame, MinigameView, Played } from './generated/types.js';
import { gradeOf } from './look/signs.js';
import { STYLE } from './look/style.js';
import type { Settings } from './options.js';
import { fill, type Texts } from './texts.js';

export type Phase = 'intro' | 'count' | 'play' | 'paused' | 'ending' | 'result';

/** Names a set of texts. */
export type Subject = Minigame | 'hunting';

export interface Prompt {
  text: string;
  /** Whether a press anywhere will do. The prompt then looks like a button, away from the field. */
  pad?: boolean;
  urgent?: boolean;
}

/** The percentage that earns each star. */
const STARS = [40, 65, 90];

export class Panel {
  /** Whether the player seems to have keys, which scenes then label. */
  keyboard = matchMedia('(any-pointer: fine)').matches;

  private readonly host = document.createElement('div');
  private readonly shadow = this.host.attachShadow({ mode: 'open' });
  readonly root = add(this.shadow, 'div', 'root');
  private readonly frame = add(this.root, 'div', 'frame');

  private readonly header = add(this.frame, 'div', 'header');
  private readonly title = add(this.header, 'h2', 'title');
  private readonly score = add(this.header, 'span', 'score');
  private readonly progress = add(this.header, 'div', 'progress');

  private readonly field = add(this.frame, 'div', 'field');
  readonly canvas = add(this.field, 'canvas', 'canvas');
  private readonly veil = add(this.field, 'div', 'veil');

  private readonly footer = add(this.frame, 'div', 'footer');
  private readonly message = add(this.footer, 'p', 'message');
  private readonly keys = add(this.footer, 'p', 'keys');
  readonly button = add(this.footer, 'button', 'button');

  private readonly texts: Texts;

  constructor(element: Element, { texts, still }: Settings, mounted: AbortSignal) {
    this.texts = texts;
    // A sheet made in code passes a content security policy that forbids inline styles.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.shadow.adoptedStyleSheets = [sheet];
    this.root.classList.toggle('still', still);
    this.root.tabIndex = -1;
    // This role has a screen reader pass the keys on.
    set(this.root, { role: 'application', 'aria-labelledby': 'title', 'data-phase': 'intro' });
    set(this.progress, { role: 'progressbar', 'aria-label': texts.progress });
    set(this.canvas, { 'aria-hidden': 'true' });
    set(this.message, { role: 'status' });
    set(this.button, { type: 'button', 'aria-describedby': 'message keys' });

    const focused = document.activeElement;
    element.append(this.host);
    mounted.addEventListener('abort', () => {
      const hadFocus = this.shadow.activeElement !== null;
      this.host.remove();
      if (hadFocus && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    });
  }

  introduce(subject: Subject): void {
    write(this.title, this.texts[`${subject}.title`]);
    write(this.keys, this.texts[`${subject}.keys`]);
    write(this.message, this.texts[`${subject}.instruction`]);
    this.offer(this.texts.start);
  }

  enter(phase: Phase): void {
    // Before the button is hidden, which would drop the focus.
    if (phase === 'count') this.root.focus({ preventScroll: true });
    this.root.dataset.phase = phase;
    this.veil.replaceChildren();
    if (phase !== 'play') this.showPrompt({ text: phase === 'count' ? this.texts.ready : '' }, false);
  }

  showCount(count: number): void {
    this.veil.replaceChildren();
    write(add(this.veil, 'div', 'count'), String(count));
  }

  showProgress({ tasks, done, score }: MinigameView): void {
    write(this.score, done > 0 ? this.percent(score) : '');
    if (this.progress.getAttribute('aria-valuenow') === String(done)) return;
    set(this.progress, { 'aria-valuemax': String(tasks), 'aria-valuenow': String(done) });
    this.progress.style.setProperty('--done', `${(100 * done) / tasks}%`);
  }

  showPrompt({ text, pad = false, urgent = false }: Prompt, pressing: boolean): void {
    write(this.message, text);
    this.message.classList.toggle('pad', pad);
    this.message.classList.toggle('urgent', urgent);
    this.message.classList.toggle('pressed', pad && pressing);
  }

  showPause(): void {
    write(this.message, this.texts.paused);
    this.offer(this.texts.resume);
  }

  /** Returns the stars earned. */
  showResult({ score, marks }: Played): number {
    const { texts } = this;
    // By the percentage that is shown, which is rounded.
    const won = (least: number): boolean => Math.round(100 * score) >= least;
    const stars = STARS.filter(won).length as 0 | 1 | 2 | 3;
    const row = add(this.veil, 'div', 'stars');
    for (const least of STARS)
      row.appendChild(document.createElement('i')).classList.toggle('won', won(least));
    write(add(this.veil, 'div', 'total'), this.percent(score));
    write(add(this.veil, 'div', 'verdict'), texts[`result.stars${stars}`]);
    const tally = { perfect: 0, good: 0, fair: 0, miss: 0, stray: 0 };
    for (const mark of marks) tally[gradeOf(mark)] += 1;
    write(this.message, fill(texts['result.tally'], tally));
    set(this.button, { 'aria-describedby': 'total verdict message' });
    this.offer(texts.continue);
    return stars;
  }

  private percent(score: number): string {
    return fill(this.texts['result.score'], { percent: Math.round(100 * score) });
  }

  private offer(label: string): void {
    write(this.button, label);
    this.button.focus({ preventScroll: true, focusVisible: this.keyboard });
  }
}

function add<K extends keyof HTMLElementTagNameMap>(
  parent: Node,
  tag: K,
  id: string,
): HTMLElementTagNameMap[K] {
  return parent.appendChild(Object.assign(document.createElement(tag), { id }));
}

function set(element: Element, attributes: Record<string, string>): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}

/** Writing the same text again would have it read aloud again. */
function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
