-- The notebooks are also the tests. On the site, a tutorial drops its assertions, and other pages fold them away.
local is_tutorial = quarto.doc.input_file:find("tutorials") ~= nil

local function without_assertions(text)
  local kept, inside = {}, false
  for line in (text .. "\n"):gmatch("(.-)\n") do
    inside = line:find("^assert ") ~= nil or (inside and line:find("^[%s%)%]]") ~= nil)
    if not inside then table.insert(kept, line) end
  end
  return (table.concat(kept, "\n"):gsub("%s+$", ""))
end

function CodeBlock(block)
  if not (block.classes:includes("cell-code") and (block.text:find("assert") or block.text:find("with raises"))) then
    return nil
  end
  if is_tutorial then
    block.text = without_assertions(block.text)
    return block.text == "" and {} or block
  end
  return {
    pandoc.RawBlock("html", "<details><summary>Code and checks</summary>"),
    block,
    pandoc.RawBlock("html", "</details>"),
  }
end
