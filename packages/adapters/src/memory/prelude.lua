-- Turns Lua 5.3's globals into those of a Redis script. Returns a function that runs one.
local call, protected_call = ...
local floor, ceil, format, gsub, show = math.floor, math.ceil, string.format, string.gsub, tostring

redis = { call = call, pcall = protected_call }
unpack = table.unpack
table.unpack, table.pack, table.move, math.tointeger, math.type = nil
io, os, debug, package, require, dofile, loadfile, print, utf8 = nil

-- Adding a float keeps the result from being a 32-bit integer.
function math.floor(number) return floor(number) + 0 end
function math.ceil(number) return ceil(number) + 0 end

function tostring(value)
  return type(value) == 'number' and value .. '' or show(value)
end

-- Lua 5.3 refuses a wide number for %d, and shows a whole float with '.0' for %s.
function string.format(pattern, ...)
  if pattern == '%.0f' then return format(pattern, ...) end
  local values, index = { ... }, 0
  return (gsub(pattern, '(%%[-%d.]*)(.)', function(flags, verb)
    if verb == '%' then return verb end
    index = index + 1
    local value = verb == 's' and tostring(values[index]) or values[index]
    return format(flags .. (verb == 'd' and '.0f' or verb), value)
  end))
end

KEYS, ARGV = {}, {}
setmetatable(_G, {
  __index = function(_, name)
    error("Script attempted to access nonexistent global variable '" .. name .. "'", 2)
  end,
  __newindex = function() error('Attempt to modify a readonly table', 2) end,
})

return function(script, keys, args)
  KEYS, ARGV = keys, args
  return script()
end
