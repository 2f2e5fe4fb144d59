// What a host can choose.

import { defaultTexts, type Texts } from './texts.js';

export interface Options {
  /** Takes the game away. `play` rejects with the signal's reason, or resolves if the game had been finished. */
  signal?: AbortSignal | undefined;
  /** Replaces any of `defaultTexts`. They are shown as text, never as HTML. */
  texts?: Partial<Texts> | undefined;
  /** `hunting` draws `harvest` with hares for crops. Other games ignore it. */
  art?: 'hunting' | undefined;
  /** Whether to play sounds, which only repeat what is shown. True by default. */
  sound?: boolean | undefined;
  /** Whether to leave out all motion that play does not need. By default, it follows the device's setting. */
  reducedMotion?: boolean | undefined;
}

/** The options, checked and with their defaults. */
export interface Settings {
  texts: Texts;
  hunting: boolean;
  sound: boolean;
  still: boolean;
}

const KNOWN = ['signal', 'texts', 'art', 'sound', 'reducedMotion'] satisfies (keyof Options)[];

export function settle(options: Options): Settings {
  const unknown = Object.keys(options).find((name) => !KNOWN.some((known) => known === name));
  if (unknown)
    throw new TypeError(`options.${unknown}: unknown option; try one of \`${KNOWN.join('`, `')}\``);
  const art: unknown = options.art ?? undefined;
  if (art !== undefined && art !== 'hunting') {
    throw new TypeError(`options.art: expected "hunting", not ${JSON.stringify(art)}`);
  }
  const texts: Record<string, string> = { ...defaultTexts };
  for (const [name, text] of Object.entries<unknown>(options.texts ?? {})) {
    if (!Object.hasOwn(texts, name)) {
      throw new TypeError(`options.texts: there is no text \`${name}\`; \`defaultTexts\` has them all`);
    }
    if (typeof text === 'string') texts[name] = text;
    else if (text !== undefined) throw new TypeError(`options.texts: \`${name}\` must be a string`);
  }
  return {
    texts: texts as Texts,
    hunting: art === 'hunting',
    sound: options.sound ?? true,
    still: options.reducedMotion ?? matchMedia('(prefers-reduced-motion: reduce)').matches,
  };
}
