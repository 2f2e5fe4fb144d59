// What there is to undertake, its odds, and its minigame.

import type { view } from 'fateloom';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';

import { useAnswer } from '../app/answers.js';
import { engine } from '../app/engine.js';
import { attempt, warn } from '../app/notices.js';
import { figure, messageOf, percent, spaced } from '../common/words.js';
import type { Activity, Situation } from '../engine/play.js';
import { Card, List } from '../parts/Card.js';
import { Dialog } from '../parts/Dialog.js';

export function Activities({
  situation: { activities, barred, settlement },
}: {
  situation: Situation;
}): ReactNode {
  const [picked, setPicked] = useState<Activity | null>(null);
  const isMidway = settlement?.status === 'waiting';
  return (
    <Card title={isMidway ? 'The next phase' : 'Activities'}>
      <List empty="There is nothing that you can start here and now." first={8}>
        {activities.map((activity) => {
          const { reference, minigame, skill, band, phase } = activity.offer;
          return (
            <li key={reference} className="apart">
              <span>
                {activity.label}
                {isMidway && `, phase ${phase + 1}`}
                <small className="quiet detail">
                  {[minigame ? `${minigame} game` : 'no game', skill && `${spaced(skill)}, band ${band}`]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </span>
              <button
                className={isMidway ? 'primary' : ''}
                aria-label={`Try: ${activity.label}`}
                onClick={() => setPicked(activity)}
              >
                Try
              </button>
            </li>
          );
        })}
      </List>
      {barred.length > 0 && (
        <details>
          <summary>{barred.length} more, elsewhere or later</summary>
          <List empty="">
            {barred.map(({ label, why }, index) => (
              <li key={index}>
                {label}
                <small className="quiet">{why}</small>
              </li>
            ))}
          </List>
        </details>
      )}
      {picked && <Attempt activity={picked} close={() => setPicked(null)} />}
    </Card>
  );
}

function Attempt({ activity, close }: { activity: Activity; close: () => void }): ReactNode {
  const [challenge, setChallenge] = useState<view.Challenge | null>(null);
  const { value: odds, error } = useAnswer(() => engine.play.odds(activity), [activity]);
  const hasGame = activity.offer.minigame !== null;

  function start(trace: view.Trace | null): void {
    close();
    attempt(() => engine.play.undertake(activity, trace));
  }
  const deal = (): void =>
    attempt(async () => {
      const dealt = await engine.play.challenge(activity);
      if (dealt) setChallenge(dealt);
      else start(null);
    });

  return (
    <Dialog title={activity.label} close={close} className={challenge ? 'minigame' : ''}>
      {challenge ? (
        <Minigame challenge={challenge} played={start} failed={close} />
      ) : (
        <>
          {hasGame && (
            <p className="quiet">Your score bends the odds. The world’s own dice then settle it.</p>
          )}
          {error && <p className="error">{error}</p>}
          {odds && (
            <table className="odds">
              <thead hidden={!hasGame}>
                <tr>
                  <th scope="row">With a score of</th>
                  {odds.map(({ score }) => (
                    <th key={score} scope="col">
                      {percent(score ?? 0)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                <tr>
                  <th scope="row">Modifier</th>
                  {odds.map(({ score, modifier }) => (
                    <td key={score}>×{figure(modifier)}</td>
                  ))}
                </tr>
                {odds[0]?.hopes.map(([what], row) => (
                  <tr key={what}>
                    <th scope="row">{what}</th>
                    {odds.map(({ score, hopes }) => (
                      <td key={score}>{hopes[row]?.[1]}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          )}
          <div className="row">
            <button className="primary" data-first onClick={deal}>
              {hasGame ? 'Play the minigame' : 'Start'}
            </button>
            {hasGame && <button onClick={() => start(null)}>Skip it, at ×1</button>}
          </div>
        </>
      )}
    </Dialog>
  );
}

interface MinigameProps {
  challenge: view.Challenge;
  played: (trace: view.Trace) => void;
  failed: () => void;
}

function Minigame({ challenge, played, failed }: MinigameProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const finish = useEffectEvent(played);
  const fail = useEffectEvent(failed);
  useEffect(() => {
    const shown = new AbortController();
    const { signal } = shown;
    import('@fateloom/minigames')
      .then(({ play }) => play(frame.current as HTMLElement, challenge, { signal }))
      .then(
        ({ events }) => finish({ events }),
        (error: unknown) => {
          if (signal.aborted) return;
          fail();
          warn(`The minigame would not start: ${messageOf(error)}`);
        },
      );
    return () => shown.abort();
  }, [challenge]);
  return <div ref={frame} className="game" />;
}
