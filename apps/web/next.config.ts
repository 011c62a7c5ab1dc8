import { readFileSync } from 'node:fs';
import type { NextConfig } from 'next';
import { browserslist, dependencies, devDependencies } from './package.json';

const config: NextConfig = {
  output: 'export',
  reactStrictMode: true,
  poweredByHeader: false,
  devIndicators: false,
  // Otherwise Next writes files of its own into the project, and goes online to look for upgrades.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // With `browserslist`, this makes ES2020. Next shares its helpers between files, as lower.ts could not.
    swcEnvOptions: {
      include: [
        'transform-class-properties',
        'transform-private-methods',
        'transform-logical-assignment-operators',
      ],
      exclude: ['transform-optional-chaining'],
    },
    // Its `:-webkit-any()` has another specificity, so lower.ts spells `:is()` out.
    lightningCssFeatures: { exclude: ['is-selector'] },
  },
  // Next sends its own polyfills to every browser. Ours go only where they are missing.
  turbopack: {
    resolveAlias: { '../build/polyfills/polyfill-module': './src/kit/polyfills/none.ts' },
  },
  // Files are named before they are lowered, and are cached for good.
  outputHashSalt: JSON.stringify([
    browserslist,
    devDependencies,
    readFileSync('scripts/lower.ts', 'utf8'),
  ]),
  // `npm test` checks the types; a first `npm start` should not wait for that.
  typescript: { ignoreBuildErrors: true },
  transpilePackages: [
    ...Object.keys(dependencies).filter((name) => name.startsWith('@parlour/')),
    // These are newer than ES2020, and Next lowers them into less than lower.ts does.
    '@eloqnt/icu-minify',
    'uqr',
  ],
};

export default config;
