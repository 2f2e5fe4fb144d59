import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';

import { go } from '../app/route.js';
import type { Chart } from '../engine/atlas.js';
import type { Bark, Pick } from '../engine/scene.js';
import { Icon } from '../parts/Icon.js';
import { Stage } from './stage.js';

const STEP = 60;
const CLOSER = 1.5;

interface Props {
  chart: Chart;
  picked: Pick | null;
  hear: (bark: Bark | null) => void;
}

export function TownMap({ chart, picked, hear }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useRef<Stage>(null);
  const point = useEffectEvent(() => stage.current?.pick(picked));

  useEffect(() => {
    const made = new Stage(canvas.current as HTMLCanvasElement, chart, hear);
    stage.current = made;
    return () => made.stop();
  }, [chart, hear]);
  useEffect(() => point(), [chart, picked?.kind, picked?.id]);

  function steer(event: KeyboardEvent): void {
    const { camera } = stage.current ?? {};
    const move = {
      ArrowLeft: () => camera?.pan(STEP, 0),
      ArrowRight: () => camera?.pan(-STEP, 0),
      ArrowUp: () => camera?.pan(0, STEP),
      ArrowDown: () => camera?.pan(0, -STEP),
      '+': () => camera?.zoom(CLOSER),
      '-': () => camera?.zoom(1 / CLOSER),
    }[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move();
  }

  return (
    <>
      <canvas
        ref={canvas}
        tabIndex={0}
        role="img"
        aria-label="A map of the places and the people at them. The arrow keys move it, and plus and minus zoom."
        onKeyDown={steer}
        onClick={({ nativeEvent }) => {
          const hit = stage.current?.hit(nativeEvent.offsetX, nativeEvent.offsetY);
          go('town', hit ? { [hit.kind]: hit.id } : {});
        }}
        onPointerMove={({ nativeEvent, currentTarget }) => {
          const hit = stage.current?.hit(nativeEvent.offsetX, nativeEvent.offsetY);
          currentTarget.title = hit?.name ?? '';
          currentTarget.style.cursor = hit ? 'pointer' : '';
        }}
      />
      <div className="zoom">
        <button className="icon" aria-label="Zoom in" onClick={() => stage.current?.camera.zoom(CLOSER)}>
          <Icon name="plus" />
        </button>
        <button className="icon" aria-label="Zoom out" onClick={() => stage.current?.camera.zoom(1 / CLOSER)}>
          <Icon name="minus" />
        </button>
        <button
          className="icon"
          aria-label="Show the whole map"
          onClick={() => stage.current?.camera.fit(chart.whole)}
        >
          <Icon name="fit" />
        </button>
      </div>
    </>
  );
}
