// fengari ships no types. These cover the part of Lua's C API that is used here.
declare module 'fengari' {
  type State = { readonly state: unique symbol };
  type Call<Args extends unknown[], Result = void> = (L: State, ...args: Args) => Result;
  const fengari: {
    lua: {
      LUA_REGISTRYINDEX: number;
      lua_gettop: Call<[], number>;
      lua_pcall: Call<[args: number, results: number, handler: number], number>;
      lua_pushboolean: Call<[boolean]>;
      lua_pushcfunction: Call<[() => number]>;
      lua_pushstring: Call<[Uint8Array]>;
      lua_toboolean: Call<[index: number], boolean>;
      lua_tolstring: Call<[index: number], Uint8Array>;
    } & Record<'lua_error' | 'lua_newtable', Call<[]>> &
      Record<'lua_pushnumber' | 'lua_rawset' | 'lua_settop', Call<[number]>> &
      Record<'lua_rawget' | 'lua_tonumber' | 'lua_type', Call<[index: number], number>> &
      Record<'lua_rawgeti' | 'lua_rawseti', Call<[index: number, key: number], number>>;
    lauxlib: {
      luaL_newstate(): State;
      luaL_loadbuffer: Call<[code: Uint8Array, size: number, name: Uint8Array], number>;
      luaL_ref: Call<[index: number], number>;
    };
    lualib: { luaL_openlibs: Call<[]> };
  };
  export default fengari;
}

declare module 'fengari/src/lobject.js' {
  type Value = { value: number } & Record<'setfltvalue' | 'setivalue', (value: number) => void>;
  const lobject: {
    luaO_str2num(text: Uint8Array, into: Value): number;
    luaO_tostring(L: unknown, number: Value): void;
  };
  export default lobject;
}
