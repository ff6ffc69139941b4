-- For wrk: asks the route args[1] about each pair in the file args[2] in turn, and prints JSON.

local requests, at = {}, 0

local function escaped(word)
  return (word:gsub("%W", function(byte) return string.format("%%%02X", byte:byte()) end))
end

function init(args)
  for line in io.lines(args[2]) do
    local from, to = line:match("(%S+)%s(%S+)")
    requests[#requests + 1] = wrk.format("GET", args[1] .. "?from=" .. escaped(from) .. "&to=" .. escaped(to))
  end
end

function request()
  at = at % #requests + 1
  return requests[at]
end

function done(summary, latency)
  local errors = 0
  for _, count in pairs(summary.errors) do errors = errors + count end
  print(string.format('{"requests": %d, "errors": %d, "rate": %f, "p99": %f}',
    summary.requests, errors, summary.requests / summary.duration * 1e6, latency:percentile(99) / 1e6))
end
