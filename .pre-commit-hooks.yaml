- id: lrolint
  name: lrolint
  description: Check OpenAPI specs against one contract for long-running operations.
  entry: lrolint lint --tracked
  language: golang
  # An edited fragment has to check the spec that refers to it. So has a deleted
  # one, and pre-commit leaves deleted files out when it picks the hooks to run.
  pass_filenames: false
  always_run: true
