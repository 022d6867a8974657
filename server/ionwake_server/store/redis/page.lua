-- Entries from `first` to `last`, until they fill a page. Of the one at `known`, only the start.
-- One at a time, since XRANGE can count entries but not bytes.
local function page(log, first, last, known)
  local entries, size = {}, 0
  for seq = math.max(first, 1), last do
    local item = redis.call('XRANGE', log, seq .. '-0', seq .. '-0')[1]
    if not item then
      break
    end
    local entry = seq == known and string.sub(item[2][2], 1, PROOF_BYTES) or item[2][2]
    entries[#entries + 1] = entry
    size = size + #entry
    if size >= PAGE_BYTES then
      break
    end
  end
  return entries
end
