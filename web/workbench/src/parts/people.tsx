// Naming people, and choosing one.

import type { view } from 'fateloom';
import { Fragment, type ReactNode, useId, useMemo, useState } from 'react';

import { useAnswer } from '../app/answers.js';
import { engine, useStatus } from '../app/engine.js';
import { href } from '../app/route.js';
import type { Named } from '../engine/names.js';

const MOST_SUGGESTED = 50;

export function PersonLink({ person }: { person: Named }): ReactNode {
  return <a href={href('person', { person: person.id })}>{person.name}</a>;
}

export function PlaceLink({ place }: { place: Named }): ReactNode {
  return (
    <a className="place" href={href('town', { place: place.id })}>
      {place.name}
    </a>
  );
}

/** The narrator's words, with each name a link. */
export function Prose({ spans }: { spans: view.Span[] }): ReactNode {
  return spans.map(({ text: name, person, place }, index) => (
    <Fragment key={index}>
      {person ? (
        <PersonLink person={{ id: person, name }} />
      ) : place ? (
        <PlaceLink place={{ id: place, name }} />
      ) : (
        name
      )}
    </Fragment>
  ));
}

/** Each person has a colour of their own, the same in every view. */
export function tintOf(id: string): string {
  const hash = Array.from(id).reduce(
    (sum, letter) => Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 0x9e3779b1) >>> 0,
    0,
  );
  return `oklch(0.5 0.13 ${Math.round((hash / 2 ** 32) * 360)})`;
}

export function initialsOf(name: string): string {
  const words = name.replace(/^the /i, '').split(/\s+/).filter(Boolean);
  const marks = [words[0], words.length > 1 ? words.at(-1) : ''].map(
    (word = '') => Array.from(word)[0] ?? '',
  );
  return marks.join('').toUpperCase();
}

export function Avatar({ person }: { person: Named }): ReactNode {
  return (
    <span className="avatar" style={{ background: tintOf(person.id) }} aria-hidden="true">
      {initialsOf(person.name)}
    </span>
  );
}

/** Everyone, by name. */
export function useRoster(): Named[] | undefined {
  const [world, people] = [useStatus((status) => status.world), useStatus((status) => status.people)];
  return useAnswer(() => engine.scene.roster(), [world, people]).value;
}

/** A box that suggests names as they are typed. */
export function PersonPicker({ label, pick }: { label: string; pick: (person: Named) => void }): ReactNode {
  const [roster, list] = [useRoster(), useId()];
  const [typed, setTyped] = useState('');
  const entries = useMemo(() => distinguished(roster ?? []), [roster]);
  const matches = entries.filter(({ text }) => text.toLowerCase().includes(typed.trim().toLowerCase()));

  function take(person: Named | undefined): void {
    if (!person) return;
    setTyped('');
    pick(person);
  }

  return (
    <>
      <input
        className="picker"
        list={list}
        disabled={!roster}
        aria-label={label}
        placeholder={label}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          // A whole name that begins another may only be on the way to that one.
          const [only, other] = entries.filter(({ text }) => text.startsWith(target.value));
          if (!other && only?.text === target.value) take(only.person);
        }}
        onKeyDown={({ key }) => {
          if (key === 'Enter' && typed.trim())
            take((matches.find(({ text }) => text === typed) ?? matches[0])?.person);
        }}
      />
      <datalist id={list}>
        {matches.slice(0, MOST_SUGGESTED).map(({ text }) => (
          <option key={text} value={text} />
        ))}
      </datalist>
    </>
  );
}

/** Namesakes, who lie side by side in the roster, are told apart by their ids. */
function distinguished(roster: Named[]): { person: Named; text: string }[] {
  return roster.map((person, index) => {
    const hasNamesake = [roster[index - 1], roster[index + 1]].some((other) => other?.name === person.name);
    return { person, text: hasNamesake ? `${person.name} (${person.id})` : person.name };
  });
}
