// Who comes to the table: the party, and its foes.

import { type ReactNode, useState } from 'react';

import { attempt } from '../app/notices.js';
import type { Member } from '../common/party.js';
import { HOUR } from '../common/time.js';
import type { Fighter, Tracker } from '../engine/tracker.js';
import { Card, List } from '../parts/Card.js';
import { type Fields, Form } from '../parts/Form.js';
import { type Band, dismiss, enter, rewrite, sideOf, summon } from './moves.js';
import { Condition, Pools } from './Order.js';
import { SheetDialog } from './SheetDialog.js';
import { act, choose, press, useWords } from './state.js';

const GRIDS = [
  [12, 10],
  [18, 14],
  [30, 24],
] as const;
const MOST_FOES = 30;

export function Party({ tracker, chosen }: { tracker: Tracker; chosen: Fighter | undefined }): ReactNode {
  const say = useWords();
  const [editing, setEditing] = useState<Member | 'new' | null>(null);
  const pass = (minutes: number): void => attempt(() => act([], minutes), say.refused);
  return (
    <Card
      title={say.party}
      className="party"
      tools={
        <button className={tracker.party.length === 0 ? 'primary' : ''} onClick={() => setEditing('new')}>
          {say.addCharacter}
        </button>
      }
    >
      <List empty={say.noParty}>
        {tracker.party.map(({ fighter, ...member }) => (
          <li key={member.id} className="stack">
            <div className="row">
              {fighter ? (
                <button
                  className="name grow"
                  aria-current={fighter.person === chosen?.person}
                  onClick={() => choose(member.id)}
                >
                  {fighter.name}
                </button>
              ) : (
                <span className="grow">
                  {member.sheet.name} <span className="tag bad">{say.dead}</span>
                </span>
              )}
              {fighter && tracker.fight && !fighter.post && (
                <button
                  className="link"
                  onClick={() => press({ do: 'join_fight', person: member.id, side: sideOf(tracker, true) })}
                >
                  {say.joinFight}
                </button>
              )}
              {fighter ? (
                <button className="link" onClick={() => setEditing(member)}>
                  {say.edit}
                </button>
              ) : (
                <button className="link" onClick={() => press(...enter(tracker, member.sheet, member))}>
                  {say.revive}
                </button>
              )}
              <button className="link" onClick={() => press(...dismiss(tracker, member.id))}>
                {say.remove}
              </button>
            </div>
            {fighter && !fighter.post && (
              <>
                <Pools fighter={fighter} />
                <Condition fighter={fighter} />
              </>
            )}
          </li>
        ))}
      </List>
      {!tracker.fight && tracker.party.length > 0 && (
        <div className="row" role="group" aria-label={say.letTimePass}>
          <span className="quiet">{say.letTimePass}</span>
          <button onClick={() => pass(10)}>{say.minutes(10)}</button>
          {[1, 8].map((hours) => (
            <button key={hours} onClick={() => pass(hours * HOUR)}>
              {say.hours(hours)}
            </button>
          ))}
        </div>
      )}
      {editing && (
        <SheetDialog
          title={editing === 'new' ? say.addCharacter : (editing.sheet.name ?? '')}
          sheet={editing === 'new' ? undefined : editing.sheet}
          save={(sheet) =>
            act(editing === 'new' ? enter(tracker, sheet) : rewrite(tracker, { id: editing.id, sheet }))
          }
          close={() => setEditing(null)}
        />
      )}
    </Card>
  );
}

export function Foes({ tracker }: { tracker: Tracker }): ReactNode {
  const say = useWords();
  const [making, setMaking] = useState<((sheet: Band['sheet']) => Promise<void>) | null>(null);
  const foes = tracker.foes.map(({ id, sheet }) => ({ id, name: say.foeNames[id] ?? sheet.name ?? id }));

  function add(fields: Fields): void {
    const [count, [width, height]] = [
      fields.number('count') ?? 1,
      GRIDS[fields.number('grid') ?? 0] ?? GRIDS[0],
    ];
    const foe = foes.find(({ id }) => id === fields.text('foe'));
    if (foe) press(...summon(tracker, { foe: foe.id, sheet: { name: foe.name }, count }, [width, height]));
    else setMaking(() => (sheet: Band['sheet']) => act(summon(tracker, { sheet, count }, [width, height])));
  }

  return (
    <Card title={say.foes} className="foes">
      {!tracker.fight && <p className="quiet">{say.noFight}</p>}
      <Form className="row end" submit={add}>
        <label className="grow">
          {say.foe}
          <select name="foe" defaultValue="orc">
            {foes.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            <option value="">{say.ownFoe}</option>
          </select>
        </label>
        <label>
          {say.howMany} <input name="count" type="number" min={1} max={MOST_FOES} defaultValue={1} required />
        </label>
        {!tracker.fight && (
          <label>
            {say.gridSize}
            <select name="grid">
              {GRIDS.map((size, index) => (
                <option key={index} value={index}>
                  {size.join(' × ')}
                </option>
              ))}
            </select>
          </label>
        )}
        <button className={!tracker.fight && tracker.party.length > 0 ? 'primary' : ''}>{say.addFoes}</button>
      </Form>
      {making && (
        <SheetDialog title={say.foe} sheet={undefined} save={making} close={() => setMaking(null)} />
      )}
    </Card>
  );
}
