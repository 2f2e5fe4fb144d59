import { play } from '@fateloom/minigames';
import { create, init, replay } from 'fateloom';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

await init();
const world = create();
world.advance(720);
byId('hash').textContent = world.hash();

world.person('sam', { player: true });
const asked = { person: 'sam', venture: 'salvage_scrap' };
const challenge = world.challenge(asked);
if (challenge) {
  const { score } = replay(challenge, await play(byId('game'), challenge));
  world.apply({ do: 'undertake', ...asked, score });
}
