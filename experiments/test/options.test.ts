import { expect, test } from 'vitest';
import { readOptions } from '../src/options.js';

test('names are read as people type them', () => {
  const args = ['--', 'Empty restart, partition,', '--library', ' Redlock', '--duration', '10 min'];
  expect(readOptions(args).runs).toMatchObject([
    { name: 'empty-restart', library: 'redlock', durationMs: 600_000 },
    { name: 'partition' },
  ]);
});

test('without a name, all fifteen run', () => {
  expect(readOptions([]).runs).toHaveLength(15);
});

test.each([
  [['meteor'], /no experiment "meteor".*minority-killed/],
  [['--driver', 'podman'], /no driver "podman".*compose, local/],
  [['--library', ''], /no library ""/],
  [['--workers', '1'], /--workers .* 2 to 16/],
  [['--seed', ''], /--seed/],
  [['--duration', 'soon'], /--duration/],
  [['--duration', '60'], /such as 90s/],
  [['--resource', ''], /--resource/],
  [['--update-docs', 'partition'], /--update-docs/],
  [['--fast'], /--fast/],
])('%j is refused by name', (args, message) => {
  expect(() => readOptions(args)).toThrow(message);
});
