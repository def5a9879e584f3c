import type { LuaState } from '@quorumlock/adapters/memory/lua-state';
import { startLua } from './wasm-lua.js';

const LUA_REGISTRYINDEX = -1_001_000;
const SCRATCH_BYTES = 1 << 20;
const RECENT_TEXTS = 8191;

/**
 * Lua compiled to WebAssembly, through its C functions. It runs scripts several times as fast as
 * the fengari of the memory nodes, which they need because this one does not load under Jest.
 */
export function wasmState(): LuaState {
  const { c, pointerTo } = startLua();
  const L = c.luaL_newstate();
  c.luaL_openlibs(L);
  const scratch = c.malloc(SCRATCH_BYTES);
  let view: Buffer = Buffer.alloc(0);
  // Growing the memory empties every view of it.
  const heap = () => {
    if (view.length === 0) view = Buffer.from(c.memory.buffer);
    return view;
  };
  // For short ASCII, a loop is quicker than a call into the encoder.
  const write = (text: string) => {
    const bytes = heap();
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code > 127 || i > 64) return bytes.write(text, scratch, SCRATCH_BYTES);
      bytes[scratch + i] = code;
    }
    return text.length;
  };
  // Scripts pass the same few commands, keys and fields again and again. A text that is found here
  // needs no decoding, and its hash is known when it is looked up in a `Map`.
  const recent = new Array<string>(RECENT_TEXTS).fill('');
  const read = (start: number, length: number) => {
    const bytes = heap();
    const slot = (start >> 3) % RECENT_TEXTS;
    const known = recent[slot] as string;
    let same = known.length === length;
    for (let i = 0; same && i < length; i++) {
      const code = known.charCodeAt(i);
      same = code < 128 && code === bytes[start + i];
    }
    if (!same) recent[slot] = bytes.toString('utf8', start, start + length);
    return recent[slot] as string;
  };

  const state: LuaState = {
    enter(work) {
      try {
        return work();
      } finally {
        c.lua_settop(L, 0);
      }
    },
    load: (source) => c.luaL_loadbufferx(L, scratch, write(source), 0, 0) === 0,
    call: (argumentCount) => c.lua_pcallk(L, argumentCount, 1, 0, 0, 0) === 0,
    raise: () => c.lua_error(L),
    keep: () => c.luaL_ref(L, LUA_REGISTRYINDEX),
    size: () => c.lua_gettop(L),
    pop: () => c.lua_settop(L, -2),
    type: (index) => c.lua_type(L, index),
    text(index) {
      const start = c.lua_tolstring(L, index, scratch);
      return read(start, heap().readUInt32LE(scratch));
    },
    number: (index) => c.lua_tonumberx(L, index, 0),
    isTrue: (index) => c.lua_toboolean(L, index) !== 0,
    pushKept: (reference) => c.lua_rawgeti(L, LUA_REGISTRYINDEX, BigInt(reference)),
    pushText: (text) => c.lua_pushlstring(L, scratch, write(text)),
    pushInteger: (value) => c.lua_pushinteger(L, BigInt(value)),
    pushFalse: () => c.lua_pushboolean(L, 0),
    pushTable: (length) => c.lua_createtable(L, length, 0),
    pushFunction(pushResult) {
      const native = () => {
        pushResult();
        return 1;
      };
      c.lua_pushcclosure(L, pointerTo(native), 0);
    },
    pushItem: (key) => c.lua_rawgeti(L, -1, BigInt(key)),
    pushField: () => c.lua_rawget(L, -2),
    setItem: (key) => c.lua_rawseti(L, -2, BigInt(key)),
    setField: () => c.lua_rawset(L, -3),
  };
  // The heap is tiny, so by default it would be collected after almost every script.
  state.enter(() => state.load("collectgarbage('incremental', 800)") && state.call(0));
  return state;
}
