# A parent with no parameter must be a resource; one with a parameter is the stem rule's.
openapi: 3.1.0
paths:
  /videos: {}
  /videos/operations: {}
  /channels/{id}: {}
  /channels/operations: {}
  /jobs/operations: {} # want global "no parent"
  /playlists/{id}/operations: {}
