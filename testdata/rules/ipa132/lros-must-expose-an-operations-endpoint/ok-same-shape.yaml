# Parameter names, a trailing slash, a query and a custom method are dropped.
openapi: 3.1.0
paths:
  /videos/{id}:encode: &lro
    post: {responses: {"202": {}}}
  /videos/{name}/: *lro
  /videos/{id}?copy: *lro
  /videos/{id}#trim: *lro
  /videos/{id}.mp4: *lro
  /videos/{videoId}/operations/: {get: {}}
  /videos/{key}/operations/{operationId}: {get: {}}
