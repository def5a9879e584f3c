-- A whole number as text. tostring and .. keep only 14 digits.
return function(number) return string.format('%.0f', number) end
