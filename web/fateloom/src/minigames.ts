import { json, number } from './arguments.js';
import { read } from './engine.js';
import * as engine from './generated/engine.js';
import type { Challenge } from './generated/input.js';
import type { MinigameOutcome, Trace } from './generated/view.js';

/** Scores the trace of a minigame. One that breaks the rules of input is refused. */
export function replay(challenge: Challenge, trace: Trace): MinigameOutcome {
  return read(() => engine.replay(json(challenge), json(trace)));
}

/** Has a bot play a minigame, with a skill from 0 to 1. At 1 it makes no error. */
export function bot(challenge: Challenge, skill: number): Trace {
  return read(() => engine.bot(json(challenge), number(skill, 'skill')));
}
