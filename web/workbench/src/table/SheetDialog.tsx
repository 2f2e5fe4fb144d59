// A character sheet, as a form.

import type { input } from 'fateloom';
import { type ReactNode, useState } from 'react';

import { Dialog } from '../parts/Dialog.js';
import { type Fields, Form } from '../parts/Form.js';
import { useAction } from '../parts/useAction.js';
import { useWords } from './state.js';

/** Each number, with what a new sheet has and the least and most that it can be. */
const NUMBERS = [
  ['health', 15, 1, 999],
  ['endurance', 20, 0, 999],
  ['defense', 12, -99, 99],
  ['armor', 0, 0, 99],
  ['shield', 0, 0, 99],
  ['movement', 24, 0, 999],
  ['level', 1, 0, 99],
  ['dexterity', 50, 0, 250],
  ['agility', 50, 0, 250],
] as const;
const SHIELD = { en: 'shield', de: 'Schild' };
const MOST_WEAPONS = 8;

type Sheet = input.SheetSpec & { name: string };

interface Props {
  title: string;
  sheet: input.SheetSpec | undefined;
  save: (sheet: Sheet) => Promise<void>;
  close: () => void;
}

export function SheetDialog({ title, sheet, save, close }: Props): ReactNode {
  const [say, { run, isBusy, error }] = [useWords(), useAction()];
  const { guard, ...known } = sheet?.gear ?? {};
  const weapons = sheet
    ? Object.values(known)
    : [{ label: say.firstWeapon, attack: 8, damage: `1${say.die}6+1`, sharp: true }];
  const [rows, setRows] = useState(Math.max(1, weapons.length));
  const numbers: Partial<Record<(typeof NUMBERS)[number][0], number | null>> = {
    ...sheet,
    ...sheet?.abilities,
    shield: guard?.defense,
  };

  return (
    <Dialog title={title} close={close} closeLabel={say.close}>
      <Form
        className="stack sheet"
        submit={(fields) =>
          run(() => save(sheetOf(fields, rows, guard !== undefined, say.weapon)).then(close))
        }
      >
        <label>
          {say.name}{' '}
          <input
            name="name"
            required
            pattern=".*\S.*"
            maxLength={60}
            defaultValue={sheet?.name ?? ''}
            data-first
          />
        </label>
        <div className="numbers">
          {NUMBERS.map(([name, usual, min, max]) => (
            <label key={name}>
              {say[name]}{' '}
              <input
                name={name}
                type="number"
                required
                min={min}
                max={max}
                defaultValue={numbers[name] ?? usual}
              />
            </label>
          ))}
        </div>
        <h3>{say.weapons}</h3>
        {Array.from({ length: rows }, (_, row) => {
          const { label, attack, damage, range, sharp } = weapons[row] ?? {};
          // The engine can change a sheet's weapon, but never takes one away.
          const required = sheet !== undefined && row < weapons.length;
          return (
            <div key={row} className="weapon" role="group" aria-label={`${say.weapon} ${row + 1}`}>
              <label>
                {say.weapon}{' '}
                <input
                  name={`label${row}`}
                  required={required}
                  maxLength={60}
                  defaultValue={typeof label === 'string' ? label : ''}
                />
              </label>
              <label>
                {say.attackBonus}{' '}
                <input name={`attack${row}`} type="number" min={-99} max={99} defaultValue={attack ?? 4} />
              </label>
              <label>
                {say.damage}{' '}
                <input
                  name={`damage${row}`}
                  required={required}
                  defaultValue={damage ?? ''}
                  placeholder={`1${say.die}6`}
                />
              </label>
              <label>
                {say.range}{' '}
                <input name={`range${row}`} type="number" min={0} max={999} defaultValue={range || ''} />
              </label>
              <label>
                {say.sharp} <input name={`sharp${row}`} type="checkbox" defaultChecked={sharp ?? false} />
              </label>
            </div>
          );
        })}
        {error && (
          <p className="error" role="alert">
            {say.refused}
            {error}
          </p>
        )}
        <div className="apart">
          <button type="button" disabled={rows >= MOST_WEAPONS} onClick={() => setRows(rows + 1)}>
            {say.addWeapon}
          </button>
          <button className="primary" disabled={isBusy}>
            {say.save}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

function sheetOf(fields: Fields, rows: number, hadShield: boolean, unnamed: string): Sheet {
  const [health, endurance, defense, armor, shield = 0, movement, level, dexterity = 0, agility = 0] =
    NUMBERS.map(([name]) => fields.number(name));
  const weapons = Array.from({ length: rows }, (_, row) => ({
    label: fields.text(`label${row}`) ?? (fields.text(`damage${row}`) && unnamed),
    attack: fields.number(`attack${row}`) ?? 0,
    damage: fields.text(`damage${row}`) ?? '1d6',
    range: fields.number(`range${row}`) ?? 0,
    sharp: fields.text(`sharp${row}`) !== undefined,
  })).filter((weapon) => weapon.label !== undefined);
  const gear: Record<string, input.GearSpec> = Object.fromEntries(
    weapons.map((weapon, index) => [`weapon${index + 1}`, weapon]),
  );
  if (shield > 0 || hadShield) gear.guard = { label: SHIELD, defense: shield, absorbs: shield };
  return {
    name: fields.text('name') ?? '',
    health,
    endurance,
    defense,
    armor,
    movement,
    level,
    abilities: { dexterity, agility },
    gear,
  };
}
