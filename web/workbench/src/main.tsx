import './shell/base.css';

import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

import { App } from './App.js';
import { messageOf } from './common/words.js';
import { start } from './shell/start.js';

const root = createRoot(document.getElementById('app') as HTMLElement);

function splash(text: string): void {
  root.render(
    <main className="splash">
      <img src="icon.svg" alt="" />
      <h1>Fateloom</h1>
      <p role="status">{text}</p>
    </main>,
  );
}

splash('Loading the engine…');
start(splash).then(
  () =>
    root.render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  (error: unknown) => splash(messageOf(error)),
);
