import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { build, type Plugin } from 'esbuild';

export type Simulator = typeof import('./run.js');

/** One export of a module, and what its importers get in its place. */
export interface Seam {
  /** From the `packages` folder. */
  readonly file: string;
  readonly name: string;
  wrap(real: never): unknown;
}

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const pathOf = ({ file }: Seam) => path(`../../../${file}`);

/** A module that passes on all that the real one exports, but for the seams. */
function wrapperOf(file: string, seams: readonly Seam[]): string {
  const real = JSON.stringify(`${file}?real`);
  const names = new Set(seams.filter((seam) => pathOf(seam) === file).map(({ name }) => name));
  const overrides = [...names].map(
    (name, i) => `import { ${name} as real${i} } from ${real};
      const wrapped${i} = wrapSeams(${JSON.stringify(file)}, '${name}', real${i});
      export { wrapped${i} as ${name} };`,
  );
  return [`export * from ${real};`, ...overrides].join('\n');
}

/**
 * Bundles the simulator with the core, which is faster than either loader, and wraps the seams.
 * Rejects if one of them is not there.
 */
export async function loadSimulator(seams: readonly Seam[] = []): Promise<Simulator> {
  const unseen = new Set(seams.map(pathOf));
  const wrappers: Plugin = {
    name: 'seams',
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.(ts|lua)$/ }, ({ path: file, suffix }) =>
        !suffix && unseen.delete(file) ? { contents: wrapperOf(file, seams), loader: 'js' } : null,
      ),
  };
  const { outputFiles } = await build({
    entryPoints: [path('run.ts')],
    tsconfig: path('../../../../tsconfig.base.json'),
    bundle: true,
    write: false,
    logLevel: 'silent',
    platform: 'node',
    target: 'node20',
    define: { 'import.meta.url': JSON.stringify(import.meta.url) },
    loader: { '.lua': 'text' },
    plugins: [wrappers],
  });
  if (unseen.size > 0) throw new Error(`The simulator does not import ${[...unseen]}`);

  const wrapSeams = (file: string, name: string, real: unknown) =>
    seams
      .filter((seam) => pathOf(seam) === file && seam.name === name)
      .reduce((inner, seam) => seam.wrap(inner as never), real);
  const module = { exports: {} };
  const code = outputFiles.map(({ text }) => text).join('');
  const run = compileFunction(code, ['module', 'require', 'wrapSeams'], {
    filename: 'simulator.cjs',
  });
  run(module, createRequire(import.meta.url), wrapSeams);
  return module.exports as Simulator;
}
