# Order and repeats do not matter.
openapi: 3.1.0
paths:
  /videos:
    get:
      x-rolesRequirements: [Viewer, Editor]
      security: [{key: [], oauth: [read, list]}, {basic: []}]
  /videos/operations:
    get:
      x-rolesRequirements: [Editor, Viewer, Editor]
      security: [{basic: []}, {oauth: [list, read, read], key: []}]
