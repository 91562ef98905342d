swagger: "2.0"
basePath: /videos
paths:
  /: {post: {}}
  /operations/{id}: {get: {}}
