import type { ReactNode } from 'react';

import type { Tracker } from '../engine/tracker.js';
import { Card, List } from '../parts/Card.js';
import { ByHand } from './ByHand.js';
import { Grid } from './Grid.js';
import { finish } from './moves.js';
import { Order } from './Order.js';
import { Foes, Party } from './Party.js';
import { copy, press, useTable, useWords } from './state.js';
import { Ruling, Turn } from './Turn.js';

export function FightTab({ tracker }: { tracker: Tracker }): ReactNode {
  const {
    fight,
    party,
    criticals: [critical],
  } = tracker;
  const [say, id] = [useWords(), useTable((table) => table.chosen)];
  const all = [...(fight?.fighters ?? []), ...party.flatMap(({ fighter }) => fighter ?? [])];
  const acting = all.find((it) => it.person === fight?.turn);
  const chosen = all.find((it) => it.person === id) ?? acting ?? all[0];
  const byHand = chosen && <ByHand tracker={tracker} fighter={chosen} />;

  if (!fight) {
    return (
      <div className="tracker idle">
        <div className="stack">
          <Party tracker={tracker} chosen={chosen} />
          <Foes tracker={tracker} />
        </div>
        <div className="stack">
          {byHand}
          <Log log={tracker.log} />
        </div>
      </div>
    );
  }
  const isApproving = (
    <label className="inline">
      <input
        type="checkbox"
        checked={tracker.isApproving}
        onChange={({ target }) => press({ do: 'tune', set: { 'combat.approve_criticals': target.checked } })}
      />
      {say.approving}
    </label>
  );
  return (
    <div className="tracker">
      <div className="stack">
        <Order fight={fight} chosen={chosen} />
        <Foes tracker={tracker} />
        <Party tracker={tracker} chosen={chosen} />
      </div>
      <div className="stack">
        <Card
          title={fight.round === 0 ? say.settingUp : say.round(fight.round)}
          className="field"
          tools={<button onClick={() => press(...finish(tracker))}>{say.end}</button>}
        >
          <Grid
            key={`${fight.number} ${String(fight.round > 0)}`}
            fight={fight}
            acting={critical ? undefined : acting}
            chosen={chosen}
          />
          {isApproving}
        </Card>
        <Log log={tracker.log} />
      </div>
      <div className="stack">
        {critical ? (
          <Ruling critical={critical} />
        ) : acting ? (
          <Turn key={`${fight.round} ${acting.person}`} fight={fight} fighter={acting} />
        ) : (
          <Card title={say.fight} className="turn">
            {fight.round === 0 && <p className="quiet">{say.setUpAbout}</p>}
            <button
              className="primary"
              onClick={() => (fight.round === 0 ? press({ do: 'begin_fight' }) : press())}
            >
              {fight.round === 0 ? say.begin : say.nextRound}
            </button>
          </Card>
        )}
        {byHand}
      </div>
    </div>
  );
}

function Log({ log }: { log: string[][] }): ReactNode {
  const say = useWords();
  const tools = log.length > 0 && (
    <button onClick={() => copy(log.toReversed().flat().join('\n'))}>{say.copy}</button>
  );
  return (
    <Card title={say.log} className="log" tools={tools}>
      <p className="unseen" role="status">
        {log[0]?.join(' ')}
      </p>
      <div tabIndex={log.length > 0 ? 0 : undefined}>
        <List empty={say.noLog}>
          {log.map((lines, index) => (
            <li key={log.length - index}>
              {lines.map((line, number) => (
                <p key={number}>{line}</p>
              ))}
            </li>
          ))}
        </List>
      </div>
    </Card>
  );
}
