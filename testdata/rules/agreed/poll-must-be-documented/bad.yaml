# The convention has path: /jobs/{id}.
openapi: 3.1.0
paths: # want missing "no job resource at a path that ends in /jobs/"
  /exports:
    post: {responses: {"202": {description: Started.}}}
