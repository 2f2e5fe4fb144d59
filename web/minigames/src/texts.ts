// Every word that a player sees or hears.

const ENGLISH = {
  start: 'Start',
  ready: 'Get ready',
  paused: 'Paused',
  resume: 'Resume',
  continue: 'Continue',
  progress: 'Progress',
  /** What is printed on the keys that a US keyboard has as these. */
  keycaps: '1234QWERASDFZXCV',

  'mark.perfect': 'Perfect',
  'mark.good': 'Good',
  'mark.fair': 'Fair',
  'mark.early': 'Early',
  'mark.late': 'Late',
  'mark.miss': 'Miss',
  'mark.stray': 'Oops',

  'result.score': '{percent}%',
  'result.tally': 'Perfect {perfect} · Good {good} · Fair {fair}\nMissed {miss} · Slips {stray}',
  'result.stars0': 'Rough going',
  'result.stars1': 'Not bad',
  'result.stars2': 'Well done',
  'result.stars3': 'Masterful',

  'rhythm.title': 'Parry',
  'rhythm.instruction': 'Tap as each fireball reaches the ring.',
  'rhythm.keys': 'Keys: Space',
  'rhythm.prompt': 'Tap on the beat',

  'spot.title': 'Survey',
  'spot.instruction': 'One landmark is not like the others. Tap it, fast.',
  'spot.keys': 'Keys: the one beside the landmark',
  'spot.prompt': 'Find the odd one out',

  'fishing.title': 'Angling',
  'fishing.instruction':
    'Tap when the float goes under. Then hold to raise the net, and keep the fish in it.',
  'fishing.keys': 'Keys: Space',
  'fishing.wait': 'Wait for a bite…',
  'fishing.bite': 'Strike!',
  'fishing.soon': 'Too soon. Wait for the fish',
  'fishing.reel': 'Hold to raise the net',

  'whack.title': 'Quarry',
  'whack.instruction': 'Strike each crack as it opens. Leave the bats alone.',
  'whack.keys': 'Keys: the one on the rock, or the number pad',
  'whack.prompt': 'Strike cracks, not bats',

  'harvest.title': 'Harvest',
  'harvest.instruction': 'Tap each pumpkin when its ring closes, before it spoils.',
  'harvest.keys': 'Keys: the one beside the pumpkin',
  'harvest.prompt': 'Pick them ripe',

  'hunting.title': 'Hunt',
  'hunting.instruction': 'Tap each hare when its ring closes, before it bolts.',
  'hunting.keys': 'Keys: the one beside the hare',
  'hunting.prompt': 'Catch them in the open',

  'sequence.title': 'Workshop',
  'sequence.instruction': 'Watch the tools light up, then tap them in the same order.',
  'sequence.keys': 'Keys: the arrows',
  'sequence.watch': 'Watch…',
  'sequence.answer': 'Your turn',

  'recipe.title': 'Recipe',
  'recipe.instruction': 'Learn the card. Then tap each jar in turn, and hold to pour up to the line.',
  'recipe.keys': 'Keys: the one on the jar, then Space',
  'recipe.card': 'Learn the order',
  'recipe.choose': 'Pick jar {step} of 5',
  'recipe.pour': 'Hold to pour',
  'recipe.stop': 'Let go at the line',

  'steady.title': 'Stitches',
  'steady.instruction': 'Hold inside the ring, and follow it along the wound.',
  'steady.keys': 'Keys: the arrows',
  'steady.hold': 'Hold inside the ring',
  'steady.follow': 'Follow the ring',

  'price.title': 'Haggle',
  'price.instruction': 'Of three prices, note the one between the others. Tap when the needle reaches it.',
  'price.keys': 'Keys: Space',
  'price.sales': 'Not the highest, not the lowest',
  'price.stop': 'Tap at that price',
  'price.fair': 'That was worth {price}',

  'patience.title': 'Stalk',
  'patience.instruction': 'Hold to creep up while the deer grazes. Let go as soon as its ear twitches.',
  'patience.keys': 'Keys: Space',
  'patience.calm': 'Hold to creep',
  'patience.twitch': 'Let go!',
  'patience.stare': 'Keep still…',
  'patience.seen': 'Seen!',
};

/** The words of the games, by name. `{braces}` are filled with numbers. */
export type Texts = typeof ENGLISH;

/** The English texts. */
export const defaultTexts: Readonly<Texts> = Object.freeze(ENGLISH);

export function fill(text: string, values: Record<string, number>): string {
  return text.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );
}
