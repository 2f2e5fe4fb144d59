// From an offer, through its minigame, to a reward that the server has settled: alone, or in a party.

import { play } from '@fateloom/minigames';
import { type Connection, Player, type view } from 'fateloom/client';

import { button, element, fill, report, section } from './page.js';

const NEWS: view.EventKind[] = ['party_changed', 'phase_settled', 'venture_settled'];

async function attempt(
  player: Player,
  { activity_type, activity_ref_id, minigame }: view.ActivityOffer,
): Promise<void> {
  const choice = { activity_type, activity_ref_id };
  let dealt = minigame && (await player.openSession(choice));
  if (dealt && 'token' in dealt) {
    const { token, type: game, seed, skill_band: band, mage } = dealt;
    const { events } = await play(element('game'), { game, seed, band, mage });
    dealt = await player.submitResult({ token, events });
  }
  await player.startActivity({ ...choice, result_token: dealt?.result_token });
}

async function show(player: Player): Promise<void> {
  const [me, { money, items }, { offers }, parties] = await Promise.all([
    player.character(),
    player.inventory(),
    player.offers(),
    player.parties(),
  ]);
  const own = me.activity === null ? undefined : await player.activity({ id: me.activity });
  const goods = items.map(({ count, label }) => `, ${count} ${label}`).join('');
  element('purse').textContent = `${me.name} has ${Math.floor(money)} coins${goods}.`;
  element('doing').textContent = own ? describe(own) : '';

  const choose = (label: string, act: () => Promise<unknown>): HTMLElement =>
    button(label, () => act().then(() => show(player)));
  const begin = (offer: view.ActivityOffer): HTMLElement =>
    choose(own ? `Play phase ${offer.phase + 1}` : offer.label, () => attempt(player, offer));
  const muster = (offer: view.ActivityOffer): HTMLElement =>
    choose(offer.label, () => player.formParty(offer));
  const join = ({ id, label, members }: view.Activity): HTMLElement =>
    choose(`${members[0]?.name ?? ''}: ${label}`, () => player.joinParty({ id }));
  fill(
    element('choices'),
    own
      ? [...offers.map(begin), choose('Give up', () => player.leaveActivity(own))]
      : [
          section('Join a party', parties.activities.map(join)),
          section('Work alone', offers.filter((offer) => !offer.category).map(begin)),
          section('Form a party', offers.filter((offer) => offer.category).map(muster)),
        ],
  );
}

function describe({ label, status, members, modifier, due_ms }: view.Activity): string {
  const names = (some: view.PartyMember[]): string => some.map(({ name }) => name).join(' and ');
  if (status === 'mustering')
    return `${names(members)}: ready for ${label}. It begins when the leader has played.`;
  if (status === 'waiting') return `Waiting for ${names(members.filter(({ awaited }) => awaited))} to play.`;
  return `${names(members)}: ${label} at odds × ${modifier ?? 1}, until ${new Date(due_ms ?? 0).toLocaleTimeString()}.`;
}

async function logIn(form: HTMLFormElement): Promise<void> {
  const response = await fetch('/login', {
    method: 'POST',
    body: JSON.stringify(Object.fromEntries(new FormData(form))),
  });
  if (!response.ok) throw new Error(((await response.json()) as Error).message);
  const player = new Player((await response.json()) as Connection);

  // One refresh at a time, so that an older one never lands on a newer.
  let shown = show(player);
  const refresh = (): void => void (shown = shown.then(() => show(player)).catch(report));
  // Nobody is told of a party that they are not in.
  setInterval(refresh, 5000);
  player.listen(
    ({ kind, text, activity }) => {
      if (activity === null) return;
      if (NEWS.includes(kind))
        element('news').prepend(Object.assign(document.createElement('li'), { textContent: text }));
      refresh();
    },
    { onEnd: report },
  );
  await shown;
  [form.hidden, element('town').hidden] = [true, false];
}

element('login').onsubmit = (event) => {
  event.preventDefault();
  logIn(event.target as HTMLFormElement).then(() => report(''), report);
};
