// Speech from a language model, with the written line to fall back on.

import { json } from './arguments.js';
import { read } from './engine.js';
import type { RawPrompt } from './generated/engine.js';
import type { Prompt, Speech } from './generated/view.js';

/** What a chat model wrote, in which `[word]` at either end raises a flag, or the speech and its flags apart. */
type Answer = string | { text: string; flags?: string[] };

/**
 * Asks a model. Send `prompt.orders` as the system message and `prompt.text` as the user's.
 *
 * @param signal Aborts when the time is up, after which the answer goes unheard.
 */
export type Provider = (prompt: Prompt & { orders: string }, signal: AbortSignal) => Answer | Promise<Answer>;

/** How a model is to speak. */
export interface SpeakOptions {
  /** How the game's people talk: "Terse, rural, no modern words." */
  style?: string;
  /** The flags that a reply may raise. Any other is dropped. */
  flags?: string[];
  /** How long the model has. Default: `llm.timeout_ms`. */
  timeoutMs?: number;
}

/** @internal Never rejects, whatever the provider does. */
export async function speak(raw: RawPrompt, provider: Provider): Promise<Speech> {
  const prompt = { ...read<Prompt>(() => raw.view()), orders: raw.orders() };
  const patience = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeUp = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, prompt.timeout_ms)));
  const ask = async (): Promise<string> =>
    json(prompt.enabled ? gist(await provider(prompt, patience.signal)) : '');
  try {
    const answer = await Promise.race([ask(), timeUp]);
    if (answer !== undefined) return read<Speech>(() => raw.answered(answer));
    patience.abort();
    return read<Speech>(() => raw.timed_out());
  } catch (error) {
    return read<Speech>(() => raw.failed(error instanceof Error ? error.message : String(error)));
  } finally {
    clearTimeout(timer);
    raw.free();
  }
}

/** A client library's own result will do as an answer, though it holds much else, and its `text` may be a getter. */
function gist(answer: Answer | undefined): unknown {
  return answer && typeof answer === 'object' ? { text: answer.text, flags: answer.flags } : answer;
}
