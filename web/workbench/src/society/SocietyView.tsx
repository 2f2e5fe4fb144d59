import './society.css';

import type { ReactNode } from 'react';

import { useLive } from '../app/answers.js';
import { engine } from '../app/engine.js';
import { useRoute } from '../app/route.js';
import { Card } from '../parts/Card.js';
import { Metrics } from '../parts/Metrics.js';
import { Relationships } from './Relationships.js';
import { Rumor } from './Rumor.js';

export function SocietyView(): ReactNode {
  const { asked } = useRoute();
  const samples = useLive(() => engine.society.samples(), [], 1000).value ?? [];
  return (
    <div className="society">
      <h1 className="unseen">Society</h1>
      <Relationships centre={asked.get('person')} />
      <Rumor id={asked.get('rumor')} />
      <Card
        title="Over time"
        className="over-time"
        tools={<small className="quiet">Sampled on the hour</small>}
      >
        <Metrics
          runs={[{ label: 'This world', tint: 'accent', samples }]}
          first={['mood', 'friendships', 'rumors_told', 'crimes']}
        />
      </Card>
    </div>
  );
}
