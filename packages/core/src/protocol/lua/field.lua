-- The first word of one field in the text of INFO. A plain search is many times as fast as one for
-- a pattern.
return function(text, name)
  local _, colon = string.find(text, '\n' .. name .. ':', 1, true)
  return colon and string.match(text, '^%w+', colon + 1)
end
