openapi: 3.1.0
paths:
  /videos/operations/$count: {}
  /videos/operations/{id}/logs/$count: {} # want nested "more than an id"
  /videos/operations/acme.media.encodeOperation/$count: {get: {}}
  /videos/operations/{id}/acme.media.encodeOperation: {get: {}}
  /videos/operations/{id}/acme.media.cancelOperation: {post: {}} # want nested "more than an id"
  /videos/operations/{id}/report.pdf: {get: {}} # want nested "more than an id"
