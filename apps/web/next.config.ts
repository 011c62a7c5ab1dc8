import type { NextConfig } from 'next';
import { dependencies } from './package.json';

const config: NextConfig = {
  output: 'export',
  reactStrictMode: true,
  poweredByHeader: false,
  devIndicators: false,
  // Otherwise Next writes files of its own into the project, and goes online to look for upgrades.
  agentRules: false,
  experimental: { agentUpgrade: false },
  // `npm test` checks the types; a first `npm start` should not wait for that.
  typescript: { ignoreBuildErrors: true },
  transpilePackages: Object.keys(dependencies).filter((name) => name.startsWith('@parlour/')),
};

export default config;
