openapi: 3.1.0
paths:
  /videos:
    get: {x-rolesRequirements: {channel: [Viewer]}}
  /videos/operations:
    get: {x-rolesRequirements: {channel: [Owner]}} # want roles "Owner"
  /videos/operations/{id}:
    get: {x-rolesRequirements: [{channel: [Viewer]}]}
