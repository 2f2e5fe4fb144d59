// The panel's style sheet. It is a column on a phone held upright, and a row on one held sideways.

import { CREAM, GOLD, INK, NIGHT, SANS, SERIF } from './palette.js';

export const STYLE = `
:host {
  all: initial;
  direction: inherit;
  visibility: inherit;
  display: block;
  width: 100%;
  height: 100%;
  aspect-ratio: 9 / 16;
  max-height: 100svh;
  container-type: size;
}
* { box-sizing: border-box; margin: 0; }

#root {
  height: 100cqh;
  display: grid;
  place-content: center;
  overflow: hidden;
  background: radial-gradient(circle at 50% 40%, #2c2440, ${NIGHT} 75%);
  color: ${CREAM};
  font: 16px/1.3 ${SANS};
  outline: none;
  user-select: none;
  -webkit-user-select: none;
  -webkit-touch-callout: none;
  -webkit-tap-highlight-color: transparent;
}
#root:is([data-phase='count'], [data-phase='play'], [data-phase='ending']) { --touch: none; --margins: 150px; }
#root, #root * { touch-action: var(--touch, manipulation); }
/* On a short screen, the field takes the button's room during play. */
#frame {
  --side: min(100cqw, max(100cqh - var(--margins, 250px), 50cqh), 800px);
  display: grid;
  grid-template: 'header' 64px 'field' var(--side) 'footer' min(100cqh - var(--side) - 64px, 216px)
    / min(100cqw, max(var(--side), 360px));
}
@container (min-aspect-ratio: 4 / 3) {
  #frame {
    --side: min(100cqh, 58cqw, 800px);
    grid-template: 'field header' 64px 'field footer' calc(var(--side) - 64px)
      / var(--side) min(100cqw - var(--side), 360px);
  }
}

#header { grid-area: header; display: grid; grid-template-columns: 1fr auto; align-content: center; gap: 6px; padding: 0 16px; }
#title, #score { font: bold 22px/1.25 ${SERIF}; white-space: nowrap; }
#title { overflow: hidden; text-overflow: ellipsis; }
#score { color: ${GOLD}; font-family: ${SANS}; font-variant-numeric: tabular-nums; }
#progress { grid-column: span 2; height: 6px; border-radius: 3px; background: #ffffff26; }
#progress::before { content: ''; display: block; width: var(--done); height: 100%; border-radius: inherit; background: ${GOLD}; transition: width 0.2s; }

#field { grid-area: field; justify-self: center; position: relative; width: var(--side); overflow: hidden; container-type: size; }
@container (min-width: 420px) { #field { border-radius: 14px; } }
#canvas { display: block; width: 100% !important; height: 100% !important; }
#veil { position: absolute; inset: 0; display: grid; place-content: center; justify-items: center; text-align: center; }
[data-phase='count'] #veil { background: ${NIGHT}55; }
:is([data-phase='paused'], [data-phase='result']) #veil { background: ${NIGHT}e0; animation: fade 0.25s; }
#count { font: bold 36cqw/1 ${SANS}; text-shadow: 0 1.2cqw 0 ${INK}, 0 0 6cqw ${INK}; animation: pop 0.3s; }
#total { font: bold 22cqw/1.2 ${SANS}; }
#verdict { font: italic 8cqw/1.2 ${SERIF}; color: ${GOLD}; }
#stars { display: flex; gap: 2cqw; }
#stars i {
  width: 19cqw;
  height: 19cqw;
  background: #ffffff40;
  clip-path: polygon(50% 2%, 65% 33%, 99% 38%, 74% 62%, 80% 96%, 50% 80%, 20% 96%, 26% 62%, 1% 38%, 35% 33%);
  scale: 0.55;
}
#stars .won { background: linear-gradient(#ffe9a3, ${GOLD} 55%, #f0a02e); scale: 1; animation: pop 0.35s 0.14s backwards; }
#stars i:nth-child(2) { translate: 0 -4cqw; animation-delay: 0.28s; }
#stars i:nth-child(3) { animation-delay: 0.42s; }

#footer { grid-area: footer; display: flex; flex-direction: column; gap: 8px; padding: 14px 16px 18px; overflow: hidden auto; text-align: center; }
#message { flex: 1 0 auto; display: grid; place-content: center; font: 20px/1.25 ${SERIF}; border-radius: 16px; white-space: pre-line; }
:is([data-phase='intro'], [data-phase='result']) #message { font: 17px/1.3 ${SANS}; }
#message.pad { padding: 2px 8px; background: #3b3157; box-shadow: 0 6px 0 #0e0b15, inset 0 0 0 2px #ffffff24; cursor: pointer; }
#message.urgent { background: ${GOLD}; color: ${INK}; font-size: 32px; font-weight: bold; }
#message.pressed { translate: 0 5px; box-shadow: 0 1px 0 #0e0b15, inset 0 0 0 3px ${GOLD}; }
#keys { display: none; font-size: 13px; color: #c5bbd6; }
@media (any-pointer: fine) { [data-phase='intro'] #keys { display: block; } }
#button {
  display: none;
  flex: none;
  min-height: 52px;
  border: 0;
  border-radius: 14px;
  background: linear-gradient(#ffdc82, ${GOLD});
  box-shadow: 0 4px 0 #a86f1a;
  color: ${INK};
  font: bold 20px ${SERIF};
  cursor: pointer;
}
:is([data-phase='intro'], [data-phase='paused'], [data-phase='result']) #button { display: block; }
#button:active { translate: 0 3px; box-shadow: 0 1px 0 #a86f1a; }
#button:focus-visible { outline: 2px solid ${CREAM}; outline-offset: 5px; }

@keyframes pop { from { scale: 1.6; opacity: 0; } }
@keyframes fade { from { opacity: 0; } }
.still *, .still *::before { animation: none !important; transition: none !important; }
`;
