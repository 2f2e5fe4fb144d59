// Mounts the example's login in Vite's own server, and makes its world on first use.

import { json } from 'node:stream/consumers';

import { Admin } from 'fateloom/client';

import { Accounts, admit } from './login.ts';

const WORLD = { set: { 'online.rate': 240, 'activities.anywhere': true } };

export function studio() {
  const { FATELOOM_URL: url = 'http://127.0.0.1:7373', FATELOOM_ADMIN_KEY: token = '' } = process.env;
  const [world, accounts] = ['example', new Accounts()];
  const admin = new Admin({ url, world, token, retries: 0 });

  async function logIn({ name, password }) {
    const id = await accounts.check(String(name), String(password));
    if (!id) return [401, { message: 'That is not the password.' }];
    await admin.createWorld(WORLD).catch((error) => error.code === 'already_exists' || Promise.reject(error));
    return [200, { url, world, token: (await admit(admin, id, name)).token }];
  }

  const mount = (server) => {
    server.middlewares.use('/login', async (request, response) => {
      const failed = (error) => [502, { message: `The game's server says: ${error.message}` }];
      const [status, body] = await json(request).then(logIn).catch(failed);
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
    });
  };
  return { name: 'studio', configureServer: mount, configurePreviewServer: mount };
}
