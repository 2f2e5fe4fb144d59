// Four external functions are the whole bridge between ink and a world.

import { create, init } from 'fateloom';
import { Compiler } from 'inkjs/full';

import source from './story.ink?raw';

await init();
const world = create({
  pack: {
    include: 'std/social',
    facts: { well_is_safe: true },
    place: { mill: {}, inn: {} },
    link: [{ from: 'mill', to: 'inn', minutes: 5 }],
    person: {
      you: { player: true, at: 'mill' },
      miller: { home: 'inn' },
      bo: { name: 'Bo', home: 'inn', at: 'mill', tune: { 'rumor.gossip': 10 } },
      ines: { name: 'Ines', home: 'inn' },
    },
  },
});
// She is wrong about the well, and the story will go by what she thinks.
world.apply({ do: 'believe', person: 'ines', key: 'well_is_safe', value: false });

const story = new Compiler(source).Compile();
story.BindExternalFunction('ask', (person: string, expression: string) =>
  world.evaluate(expression, person, 'you'),
);
story.BindExternalFunction('deed', (verb: string, receiver: string) => {
  world.apply({ do: 'deed', person: 'you', verb, receiver, witnesses: ['bo'] });
});
story.BindExternalFunction('go', (place: string) => void world.apply({ do: 'put', person: 'you', place }));
story.BindExternalFunction('wait', (minutes: number) => world.advance(minutes));

function element(tag: string, text: string | null): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function tell(): void {
  while (story.canContinue) document.getElementById('story')?.append(element('p', story.Continue()));
  const buttons = story.currentChoices.map((choice) => {
    const button = element('button', choice.text);
    button.onclick = () => {
      story.ChooseChoiceIndex(choice.index);
      tell();
    };
    return button;
  });
  document.getElementById('choices')?.replaceChildren(...buttons);
}

tell();
