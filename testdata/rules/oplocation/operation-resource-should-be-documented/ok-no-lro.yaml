# An API with no LRO passes every rule.
# all rules
openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"201": {headers: {Location: {}}}}}
