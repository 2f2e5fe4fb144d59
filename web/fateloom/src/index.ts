/**
 * An engine for living role-playing worlds. Call {@link init} once, and then {@link create} a world.
 *
 * Methods and options are in camelCase. Inputs, events and views keep the snake_case of packs and of JSON.
 *
 * @packageDocumentation
 */

export { create, load, type CreateOptions, type LoadOptions } from './create.js';
export { Dice, odds, roll, type DiceOptions } from './dice.js';
export { init, type WasmSource } from './engine.js';
export { FateloomError } from './error.js';
export type { EventOf, Listener } from './listeners.js';
export { bot, replay } from './minigames.js';
export type { Feed, Narrator } from './narrator.js';
export { Pack, type PackSource } from './pack.js';
export type { Declared, Person, Tuning } from './settings.js';
export type { Provider, SpeakOptions } from './speech.js';
export { decode } from './text.js';
export type { TickOptions, World } from './world.js';

export type * as dice from './generated/dice.js';
export type * as input from './generated/input.js';
export type * as view from './generated/view.js';
export type { Input } from './generated/input.js';
export type { PackSpec } from './generated/pack.js';
export type { Knobs, Settings, SettingsByKey } from './generated/settings.js';
export type { Body, Event as WorldEvent, EventKind } from './generated/view.js';
