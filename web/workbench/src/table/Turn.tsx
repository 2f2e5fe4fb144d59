// What the fight waits for: a turn, or a ruling on a critical.

import type { input, view } from 'fateloom';
import { type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';

import { useAnswer } from '../app/answers.js';
import { engine } from '../app/engine.js';
import { percent } from '../common/words.js';
import type { Fighter } from '../engine/tracker.js';
import { Card } from '../parts/Card.js';
import { type Fields, Form } from '../parts/Form.js';
import { useAction } from '../parts/useAction.js';
import type { Fight } from './Order.js';
import { act, copy, press, throwsOf, useLanguage, useWords } from './state.js';

const THROWS = ['attack', 'defense', 'damage', 'critical'] as const;
const OUTCOMES = ['miss', 'light', 'heavy', 'critical'] as const;
const TACTICS = ['above', 'spontaneous', 'hasty', 'blind', 'surprise', 'brawl'] as const;

export function Turn({ fight, fighter }: { fight: Fight; fighter: Fighter }): ReactNode {
  const [say, { language }, { run, error }] = [useWords(), useLanguage(), useAction()];
  const { person, weapons, held } = fighter;
  const targets = inOrderOfThreat(fight, fighter);
  const [choices, setChoices] = useState<Partial<input.Attack> & { tactics: input.Tactic[] }>({
    tactics: [],
  });
  const choose = (more: Partial<typeof choices>): void => setChoices({ ...choices, ...more });
  const target = targets.find((it) => it.person === choices.target) ?? targets[0];
  const weapon = [choices.weapon, held].find((id) => weapons.some((it) => it.id === id)) ?? weapons[0]?.id;
  const attack = { ...choices, person, target: target?.person ?? '', weapon, approach: true };
  const aim = useAnswer(() => engine.table.aim(attack, language), [attack, fight, language]).value;
  const card = useFocusIfLost();

  function strike(fields: Fields): void {
    run(async () => {
      const dice = Object.fromEntries(THROWS.map((kind) => [kind, throwsOf(fields.text(kind))]));
      // The engine takes one number for each roll, and a weapon may roll several dice at once.
      const damage = dice.damage?.length ? [dice.damage.reduce((sum, face) => sum + face)] : [];
      await act([{ do: 'attack', ...attack, dice: { ...dice, damage } }]);
    });
  }

  return (
    <Card title={say.turnOf(fighter.name)} className="turn">
      <Form className="stack" submit={strike}>
        <div className="row end" ref={card}>
          <label className="grow">
            {say.target}
            <select value={attack.target} onChange={({ target: { value } }) => choose({ target: value })}>
              {targets.map((it) => (
                <option key={it.person} value={it.person}>
                  {it.name}
                </option>
              ))}
            </select>
          </label>
          <label className="grow">
            {say.weapon}
            <select value={weapon} onChange={({ target: { value } }) => choose({ weapon: value })}>
              {weapons.map(({ id, name, damage }) => (
                <option key={id} value={id}>
                  {name}, {damage.replace(/d(?=\d)/i, say.die)}
                </option>
              ))}
            </select>
          </label>
          <label>
            {say.modifier}{' '}
            <input
              type="number"
              min={-99}
              max={99}
              placeholder="0"
              onChange={({ target: { valueAsNumber } }) => choose({ modifier: valueAsNumber || 0 })}
            />
          </label>
        </div>
        <details>
          <summary>
            {say.circumstances}
            {choices.tactics.length > 0 && `: ${choices.tactics.map((it) => say.tactics[it]).join(', ')}`}
          </summary>
          <div className="chips">
            {TACTICS.map((tactic) => {
              const others = choices.tactics.filter((it) => it !== tactic);
              const isOn = others.length < choices.tactics.length;
              return (
                <button
                  key={tactic}
                  type="button"
                  aria-pressed={isOn}
                  onClick={() => choose({ tactics: isOn ? others : [...others, tactic] })}
                >
                  {say.tactics[tactic]}
                </button>
              );
            })}
          </div>
        </details>
        {aim === null && target && <p className="quiet">{say.outOfReach}</p>}
        {aim && (
          <div className="aim">
            <div className="split" aria-hidden="true">
              {OUTCOMES.map((it) => (
                <i key={it} className={it} style={{ flex: aim[it] }} />
              ))}
            </div>
            <p className="key">
              {OUTCOMES.map((it) => (
                <span key={it} className={it}>
                  {say.outcomes[it]} {percent(aim[it], language)}
                </span>
              ))}
            </p>
            <small className="quiet">
              {say.attackBonus}: {aim.attack}. {say.defense}: {aim.defense ?? say.noDefense}.
            </small>
          </div>
        )}
        <fieldset>
          <legend>{say.realDice}</legend>
          <div className="throws">
            {THROWS.map((kind) => (
              <label key={kind}>
                {say.throws[kind]} <input name={kind} inputMode={kind === 'damage' ? 'text' : 'numeric'} />
              </label>
            ))}
          </div>
        </fieldset>
        {error && (
          <p className="error" role="alert">
            {say.refused}
            {error}
          </p>
        )}
        <div className="row">
          <button className="primary" disabled={!target}>
            {say.attack}
          </button>
          <button type="button" onClick={() => press({ do: 'defend', person })}>
            {say.defend}
          </button>
          <button type="button" onClick={() => press({ do: 'end_turn', person })}>
            {say.pass}
          </button>
          <button type="button" onClick={() => press({ do: 'flee', person })}>
            {say.flee}
          </button>
          {fight.ground.length > 0 && (
            <button type="button" onClick={() => press({ do: 'pick_up', person })}>
              {say.pickUp}
            </button>
          )}
          <button type="button" onClick={() => press({ do: 'end_turn', person, auto: true })}>
            {say.auto}
          </button>
        </div>
      </Form>
    </Card>
  );
}

/** Foes who can still fight come first, and the nearest of those. */
function inOrderOfThreat({ fighters }: Fight, { person, post }: Fighter): Fighter[] {
  const remoteness = (other: Fighter): number => {
    const squares = Math.max(
      ...[0, 1].map((axis) => Math.abs((other.post?.square[axis] ?? 0) - (post?.square[axis] ?? 0))),
    );
    return squares + (other.beaten ? 1000 : 0) + (other.post?.side === post?.side ? 2000 : 0);
  };
  return fighters
    .filter((it) => it.person !== person)
    .sort((one, other) => remoteness(one) - remoteness(other));
}

export function Ruling({ critical }: { critical: view.CriticalView }): ReactNode {
  const [say, { run, error }, card] = [useWords(), useAction(), useFocusIfLost()];
  function reroll(fields: Fields): void {
    run(async () =>
      act([{ do: 'rule_critical', ruling: 'reroll', dice: { critical: throwsOf(fields.text('critical')) } }]),
    );
  }
  return (
    <Card
      title={say.critical(critical.roll)}
      className="turn ruling"
      tools={<button onClick={() => copy(critical.chat)}>{say.copy}</button>}
    >
      <p className="lead">{critical.text}</p>
      <ul>
        {[...critical.immediate, ...critical.lingering.map((it) => it.text)].map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      <div className="row" ref={card}>
        <button className="primary" onClick={() => press({ do: 'rule_critical', ruling: 'approve' })}>
          {say.approve}
        </button>
        <button onClick={() => press({ do: 'rule_critical', ruling: 'dismiss' })}>{say.dismiss}</button>
      </div>
      <Form className="row end" submit={reroll}>
        <label>
          {say.throws.critical} <input name="critical" className="number" inputMode="numeric" />
        </label>
        <button>{say.reroll}</button>
      </Form>
      {error && (
        <p className="error" role="alert">
          {say.refused}
          {error}
        </p>
      )}
    </Card>
  );
}

/** Each turn has a new card. Someone at the keyboard goes on in it, rather than from the top of the page. */
function useFocusIfLost(): RefObject<HTMLDivElement | null> {
  const part = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body)
      part.current?.querySelector<HTMLElement>('select, button')?.focus({ preventScroll: true });
  }, []);
  return part;
}
