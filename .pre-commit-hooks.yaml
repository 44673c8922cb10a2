- id: cupel-check
  name: cupel check
  description: Check the lockfiles of a commit for known malware.
  entry: cupel check
  language: node
  require_serial: true
  files: '(^|\/)(package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|(bun|deno|uv|poetry|pdm|Pipfile)\.lock|pylock(\.[^/]+)?\.toml|([^/]*[-_.])?(requirements|constraints)([-_.][^/]*)?\.txt|requirements([-_][^/]*)?\.lock|requirements\/[^/]+\.txt|s?bom\.json|[^/]+\.(cdx|spdx)\.json)$'
- id: cupel-agents
  name: cupel agents
  description: Check the project's MCP servers and skills, and hold them to cupel.lock.
  entry: cupel agents --no-home
  language: node
  pass_filenames: false
  files: '^(\.mcp\.json|\.(cursor|vscode)/mcp\.json|\.codex/config\.toml|cupel\.lock|\.(agents|claude|codex|cursor|github|windsurf)/skills/.*)$'
