// Checks the types, and bundles the Worker into `dist` just as a deployment would.

import { execSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';

const { openapi, limits } = JSON.parse(readFileSync('src/generated/schema.json', 'utf8'));
writeFileSync(
  'src/generated/service.ts',
  `// Made from the Rust service.
export const LIMITS = ${JSON.stringify(limits)};
export const OPENAPI: string = ${JSON.stringify(JSON.stringify(openapi))};
`,
);
writeFileSync(
  'src/generated/engine_bg.wasm.d.ts',
  'declare const module: WebAssembly.Module;\nexport default module;\n',
);

// Wrangler would leave the last module beside the new one.
rmSync('dist', { recursive: true, force: true });

const OFFLINE = {
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_SEND_METRICS: 'false',
};
execSync('tsc && wrangler deploy --dry-run --outdir dist', {
  stdio: 'inherit',
  env: { ...process.env, ...OFFLINE },
});
