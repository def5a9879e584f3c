import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

type Native = (...args: (number | bigint)[]) => number;

type Name =
  | `luaL_${'newstate' | 'openlibs' | 'loadbufferx' | 'ref'}`
  | `lua_${'pcallk' | 'error' | 'gettop' | 'settop' | 'type' | 'createtable'}`
  | `lua_to${'lstring' | 'numberx' | 'boolean'}`
  | `lua_push${'lstring' | 'integer' | 'boolean' | 'cclosure'}`
  | `lua_raw${'get' | 'geti' | 'set' | 'seti'}`
  | `stack${'Save' | 'Restore'}`
  | 'malloc'
  | 'setThrew'
  | 'emscripten_stack_init'
  | '__wasm_call_ctors';

type Exports = Record<Name, Native> & {
  memory: { buffer: ArrayBuffer; grow(pages: number): number };
  __indirect_function_table: {
    get(index: number): Native;
    set(index: number, entry: unknown): void;
    grow(count: number): number;
  };
};

// TypeScript has these types only in its library for browsers.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new <T>(module: object, imports: object) => { exports: T };
};

const PAGE_BYTES = 65_536;
const LONG_JUMP = Symbol('longjmp');

/** A module that imports `e.f`, of type `(i32) -> i32`, and exports it as `f`. */
const REEXPORT = Buffer.from(
  '0061736d0100000001060160017f017f02070101650166000007050101660000',
  'hex',
);

/**
 * Starts the Lua that wasmoon ships, and returns its C functions. wasmoon's own loader wraps each
 * of them in assertions, which would take a good part of the simulator's time.
 */
export function startLua() {
  const provided: Record<string, (...args: number[]) => unknown> = {
    // Lua's errors are long jumps, which Emscripten turns into exceptions of the host.
    _emscripten_throw_longjmp() {
      throw LONG_JUMP;
    },
    invoke_vii(index = 0, first = 0, second = 0) {
      const stack = c.stackSave();
      try {
        entries[index] ??= table.get(index);
        entries[index](first, second);
      } catch (error) {
        c.stackRestore(stack);
        if (error !== LONG_JUMP) throw error;
        c.setThrew(1, 0);
      }
    },
    emscripten_resize_heap(bytes = 0) {
      c.memory.grow(Math.ceil((bytes - c.memory.buffer.byteLength) / PAGE_BYTES));
      return 1;
    },
    abort() {
      throw new Error('Lua has aborted');
    },
  };
  // The other imports are for files, the environment and the date, which no script can reach.
  const host = new Proxy(provided, { get: (known, name: string) => known[name] ?? (() => 0) });
  const file = createRequire(import.meta.url).resolve('wasmoon/dist/glue.wasm');
  const c = instantiate<Exports>(readFileSync(file), { env: host, wasi_snapshot_preview1: host });
  const table = c.__indirect_function_table;
  const entries: Native[] = [];
  c.emscripten_stack_init();
  c.__wasm_call_ctors();

  /** Makes a C function pointer. */
  const pointerTo = (f: () => number): number => {
    const index = table.grow(1);
    table.set(index, instantiate<{ f: unknown }>(REEXPORT, { e: { f } }).f);
    return index;
  };
  return { c, pointerTo };
}

function instantiate<T>(bytes: Uint8Array, imports: object): T {
  return new WebAssembly.Instance<T>(new WebAssembly.Module(bytes), imports).exports;
}
