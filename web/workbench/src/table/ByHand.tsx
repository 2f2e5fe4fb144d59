// Damage, healing, effects and criticals that the game master rules on, outside any turn.

import type { Input, input } from 'fateloom';
import { type ReactNode, useState } from 'react';

import type { Fighter, Tracker } from '../engine/tracker.js';
import { Card } from '../parts/Card.js';
import { type Fields, Form } from '../parts/Form.js';
import { useAction } from '../parts/useAction.js';
import { act, press, throwsOf, useWords } from './state.js';

export function ByHand({ tracker, fighter }: { tracker: Tracker; fighter: Fighter }): ReactNode {
  const [say, { run, error }] = [useWords(), useAction()];
  const { person } = fighter;
  const [effect, setEffect] = useState(tracker.effects.find(({ id }) => id === 'prone')?.id ?? '');
  const [until, setUntil] = useState<input.Expiry>('rounds');
  const sending = (inputOf: (fields: Fields) => Input) => (fields: Fields) =>
    run(async () => act([inputOf(fields)]));

  function harmOrHeal(fields: Fields): Input {
    const [amount = '', kind] = [fields.text('amount'), fields.text('kind')];
    if (!fields.text('heal'))
      return { do: 'damage', person, amount, light: kind === 'light', piercing: kind === 'piercing' };
    if (!/^\d+$/.test(amount)) throw new Error(say.wholePoints);
    return {
      do: 'adjust',
      person,
      endurance: Number(amount),
      health: kind === 'light' ? undefined : Number(amount),
    };
  }

  function burden(fields: Fields): Input {
    const own = {
      with: { label: fields.text('label') },
      attack: fields.number('attack'),
      defense: fields.number('defense'),
    };
    return { do: 'add_effect', person, until, count: fields.text('count'), ...(effect ? { effect } : own) };
  }

  const critical = (fields: Fields): Input => ({
    do: 'roll_critical',
    person,
    table: fields.text('table') ?? '',
    dice: { critical: throwsOf(fields.text('critical')) },
  });

  return (
    <Card title={say.byHand(fighter.name)} className="by-hand">
      <Form className="row end" submit={sending(harmOrHeal)}>
        <label>
          {say.amount} <input name="amount" className="amount" required placeholder={`4, 2${say.die}6`} />
        </label>
        <label className="grow">
          {say.kind}
          <select name="kind">
            {Object.entries(say.blows).map(([kind, label]) => (
              <option key={kind} value={kind}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <div className="row">
          <button>{say.deal}</button>
          <button name="heal" value="yes">
            {say.heal}
          </button>
        </div>
      </Form>
      <Form className="row end" submit={sending(burden)}>
        <label className="grow">
          {say.effect}
          <select value={effect} onChange={({ target }) => setEffect(target.value)}>
            {tracker.effects
              .toSorted((one, other) => one.name.localeCompare(other.name))
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            <option value="">{say.ownEffect}</option>
          </select>
        </label>
        <label className="grow">
          {say.until}
          <select value={until} onChange={({ target }) => setUntil(target.value as input.Expiry)}>
            {Object.entries(say.expiries).map(([expiry, label]) => (
              <option key={expiry} value={expiry}>
                {label}
              </option>
            ))}
          </select>
        </label>
        {(until === 'rounds' || until === 'minutes') && (
          <label>
            {say.howMany} <input name="count" className="number" defaultValue="2" required />
          </label>
        )}
        {!effect && (
          <>
            <label className="grow">
              {say.name} <input name="label" required maxLength={60} />
            </label>
            <label>
              {say.attackBonus} <input name="attack" type="number" min={-99} max={99} placeholder="0" />
            </label>
            <label>
              {say.defense} <input name="defense" type="number" min={-99} max={99} placeholder="0" />
            </label>
          </>
        )}
        <button>{say.addEffect}</button>
      </Form>
      {fighter.post && tracker.tables.length > 0 && (
        <Form className="row end" submit={sending(critical)}>
          <label className="grow">
            {say.criticalTable}
            <select name="table">
              {tracker.tables.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <label>
            {say.die}100 <input name="critical" className="number" inputMode="numeric" />
          </label>
          <button>{say.rollCritical}</button>
        </Form>
      )}
      {error && (
        <p className="error" role="alert">
          {say.refused}
          {error}
        </p>
      )}
      {fighter.post && (
        <p>
          <button className="link" onClick={() => press({ do: 'leave_fight', person })}>
            {say.takeOut}
          </button>
        </p>
      )}
    </Card>
  );
}
