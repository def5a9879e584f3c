-- A whole number as text. tostring and .. keep only 14 digits. Formatting is slow, and the shares
-- of one batch mostly end at the same moment.
local latest, text
return function(number)
  if number ~= latest then latest, text = number, string.format('%.0f', number) end
  return text
end
