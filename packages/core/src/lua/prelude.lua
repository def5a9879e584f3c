-- Starts every script. `use` runs a module the first time it is named. Nothing else is set up
-- beforehand: on a lone lock, each closure and table shows in the time of the call.
local loaded

local function use(name)
  loaded = loaded or {}
  local module = loaded[name]
  if module then return module end
  -- MODULES
  loaded[name] = module
  return module
end
