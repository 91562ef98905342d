# config: roles-extension: x-roles
openapi: 3.1.0
paths:
  /videos:
    get: {x-roles: [Viewer], x-rolesRequirements: [Viewer]}
  /videos/operations:
    get: {x-roles: [Owner]} # want roles "same x-roles "
