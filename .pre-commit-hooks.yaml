- id: cupel-check
  name: cupel check
  description: Check the lockfiles of a commit for known malware.
  entry: cupel check
  language: node
  require_serial: true
  files: '(^|\/)(package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock(\.[^/]+)?\.yaml|bun\.lockb?|deno\.lock|(uv|poetry|pdm|Pipfile)\.lock|pdm[-_.][^/]+\.lock|[^/]+\.py\.lock|pylock(\.[^/]+)?\.toml|([^/]*[-_.])?(requirements?|constraints)([-_.][^/]*)?\.(txt|pip|lock)|requirements(\.d)?\/([^/]+\/)?[^/]+\.(txt|pip)|pixi\.lock|([^/]+\.)?conda-lock\.ya?ml|Cargo\.lock|go\.(mod|sum|work|work\.sum)|Gemfile([-_.][^/]*)?\.lock|gems\.locked|[^/]+\.gemfile\.lock|packages(\.[^/]+)?\.lock\.json|packages\.config|paket\.lock|([^/]*[-_.])?s?bom\.(json|xml)|[^/]+\.cdx\.(json|xml)|[^/]+\.spdx\.json)$'
- id: cupel-agents
  name: cupel agents
  description: Check the project's MCP servers and skills, and hold them to cupel.lock.
  entry: cupel agents --no-home
  language: node
  pass_filenames: false
  files: '^(\.mcp\.json|\.(cursor|vscode)/mcp\.json|\.codex/config\.toml|cupel\.lock|\.(agents|claude|codex|cursor|github|windsurf)/skills/.*)$'
