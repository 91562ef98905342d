swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties:
      status:
        enum: [Running, Succeeded, Failed, not_started, CancelRequested, UploadInProgress, WaitingForInput] # want values:status `has "not_started", "CancelRequested", "UploadInProgress" and "WaitingForInput";`
