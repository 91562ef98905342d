# Other roles, more, fewer and none all differ.
openapi: 3.1.0
paths:
  /videos:
    get: {x-rolesRequirements: [Viewer, Editor]}
  /videos/operations:
    get: {x-rolesRequirements: [Viewer, Editor, Owner]} # want roles "Owner"
  /videos/operations/{id}:
    get: {x-rolesRequirements: [Viewer]} # want roles "Editor"
  /videos/{id}:
    get: {x-rolesRequirements: [Viewer]}
  /videos/{id}/operations:
    get: {x-rolesRequirements: [Owner]} # want roles "Owner.*Viewer"
  /videos/{id}/operations/{operationId}:
    get: {} # want roles "no roles"
