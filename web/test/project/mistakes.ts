// Only type-checked. Each mistake stands beside its correction.

import { create, type Body, type view } from 'fateloom';

const world = create({ config: { wishChance: 0.8 }, moduleConfig: { wormtongue: { reportDelay: [5, 20] } } });
// @ts-expect-error no such setting
create({ moduleConfig: { rumor: { gosip: 2 } } });

world.tune('rumor', { gossip: 2, report_delay: null });
// @ts-expect-error not a number
world.tune('rumor', { gossip: 'lots' });
// @ts-expect-error the same for everyone
world.tune('core', { crowds: 2 }, 'sam');

world.apply({ do: 'give', person: 'sam', item: 'bread', count: 1 });
// @ts-expect-error the count is missing
world.apply({ do: 'give', person: 'sam', item: 'bread' });

world.on('arrived', (event): string => event.place);
// @ts-expect-error not in this kind of event
world.on('midnight', (event) => console.log(event.place));

create({ pack: { need: { thirst: { rise: 0.1 } } } });
// @ts-expect-error no such field
create({ pack: { need: { thirst: { rize: 0.1 } } } });

export const gossip: number = world.tuning('wormtongue').gossip + world.setting('rumor.gossip');
export const bodies: Body[] = world.bodies();
export const options: view.OptionView[] = world.why('sam').options;
export const phrases: string[] = world.log().map((event) => world.phrase(event));
