// A dice roller with exact odds, and the roll tables that have been pasted in.

import { type ReactNode, useState } from 'react';

import { useAnswer } from '../app/answers.js';
import { engine } from '../app/engine.js';
import { attempt } from '../app/notices.js';
import { stored } from '../app/stored.js';
import { percent } from '../common/words.js';
import { Card, List } from '../parts/Card.js';
import { type Fields, Form } from '../parts/Form.js';
import { Plot } from '../parts/Plot.js';
import { useAction } from '../parts/useAction.js';
import { useLanguage, useWords } from './state.js';

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const MOST_ROLLS = 30;
const ODDS_AFTER_MS = 250;

interface Rolled {
  asked: string;
  result: string;
  working: string;
}

const useDice = stored<{ notation: string; tables: Record<string, string>; rolls: Rolled[] }>(
  'dice',
  'browser',
  { notation: '3d6', tables: {}, rolls: [] },
);

function note(rolled: Rolled): void {
  useDice.setState(({ rolls }) => ({ rolls: [rolled, ...rolls].slice(0, MOST_ROLLS) }));
}

export function DiceTab(): ReactNode {
  const [say, { rolls }] = [useWords(), useDice()];
  return (
    <div className="dice">
      <Roller />
      <Card title={say.rolls} className="rolls">
        <p className="unseen" role="status">
          {rolls[0] && `${rolls[0].asked}: ${rolls[0].result}`}
        </p>
        <div tabIndex={rolls.length > 0 ? 0 : undefined}>
          <List empty={say.noRolls}>
            {rolls.map(({ result, working }, index) => (
              <li key={index}>
                <b>{result}</b> <small className="quiet">{working}</small>
              </li>
            ))}
          </List>
        </div>
      </Card>
      <Tables />
    </div>
  );
}

function Roller(): ReactNode {
  const [say, { language }, { notation, tables }] = [useWords(), useLanguage(), useDice()];
  const [target, setTarget] = useState<number | null>(null);
  const { value: spread, error } = useAnswer(
    async () => (notation.trim() ? engine.dice.spread(notation, tables, target) : undefined),
    [notation, tables, target],
    ODDS_AFTER_MS,
  );

  function roll(asked: string): void {
    useDice.setState({ notation: asked });
    attempt(async () => {
      const { total, breakdown } = await engine.dice.roll(asked, tables);
      note({ asked, result: total.toLocaleString(language), working: breakdown });
    }, say.refused);
  }

  return (
    <Card title={say.roller}>
      <Form className="row" submit={() => roll(notation)}>
        <input
          className="grow"
          aria-label={say.notation}
          required
          spellCheck={false}
          autoCapitalize="off"
          value={notation}
          onChange={({ target: { value } }) => useDice.setState({ notation: value })}
        />
        <button className="primary">{say.roll}</button>
      </Form>
      <div className="row">
        {SIDES.map((sides) => (
          <button key={sides} onClick={() => roll(`1${say.die}${sides}`)}>
            {say.die}
            {sides}
          </button>
        ))}
      </div>
      {error && (
        <p className="error" lang="en">
          {error}
        </p>
      )}
      {spread && (
        <>
          <Plot
            kind="bar"
            label={say.oddsOf(notation)}
            ticks={spread.bars.map(({ from, to }) => (from === to ? String(from) : `${from}–${to}`))}
            series={[
              {
                label: say.chance,
                values: spread.bars.map((bar) => bar.chance),
                tint: spread.bars.map((bar) => (target === null || bar.to >= target ? 'accent' : 'faint')),
              },
            ]}
            written={(chance) => percent(chance, language)}
          />
          <div className="apart">
            <span>
              {say.mean} <b>{spread.mean.toLocaleString(language, { maximumFractionDigits: 2 })}</b>
            </span>
            <label className="inline">
              {say.atLeast}{' '}
              <input
                type="number"
                value={target ?? ''}
                onChange={({ target: { value } }) => setTarget(value === '' ? null : Number(value))}
              />
              {spread.atLeast !== null && <output>{percent(spread.atLeast, language)}</output>}
            </label>
          </div>
        </>
      )}
    </Card>
  );
}

function Tables(): ReactNode {
  const [say, { tables }, { run, error }] = [useWords(), useDice(), useAction()];

  function add(fields: Fields): void {
    const name = fields.text('name') ?? '';
    run(async () => {
      if (Object.hasOwn(tables, name)) throw new Error(say.tableTaken(name));
      await keep({ ...tables, [name]: fields.all('text').join('') });
      fields.form.reset();
    });
  }

  const draw = (name: string): void =>
    run(async () => {
      const { text, roll } = await engine.dice.draw(name, tables);
      note({ asked: name, result: text, working: `${name}: ${roll.breakdown}` });
    });

  return (
    <Card title={say.tables} className="tables">
      <List empty={say.noTables}>
        {Object.entries(tables).map(([name, text]) => (
          <li key={name}>
            <details>
              <summary>{name}</summary>
              <pre tabIndex={0}>{text}</pre>
              <button
                className="link"
                onClick={() =>
                  run(() =>
                    keep(Object.fromEntries(Object.entries(tables).filter(([other]) => other !== name))),
                  )
                }
              >
                {say.remove}
              </button>
            </details>
            <button onClick={() => draw(name)} aria-label={`${say.draw}: ${name}`}>
              {say.draw}
            </button>
          </li>
        ))}
      </List>
      <Form className="stack" submit={add}>
        <label>
          {say.name} <input name="name" required pattern=".*\S.*" maxLength={60} />
        </label>
        <label>
          {say.tableText} <textarea name="text" rows={5} required placeholder={say.tableExample} />
        </label>
        {error && (
          <p className="error" role="alert">
            {error}
          </p>
        )}
        <p>
          <button>{say.addTable}</button>
        </p>
      </Form>
    </Card>
  );
}

/** Only if the engine can read them all, since one that it cannot would stop every roll. */
async function keep(tables: Record<string, string>): Promise<void> {
  await engine.dice.roll('1', tables);
  useDice.setState({ tables });
}
