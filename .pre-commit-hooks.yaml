- id: lrolint
  name: lrolint
  description: Check OpenAPI specs against one contract for long-running operations.
  entry: lrolint lint
  language: golang
  files: (?i)\.(ya?ml|json)$
  # An edited fragment has to check the spec that refers to it.
  pass_filenames: false
