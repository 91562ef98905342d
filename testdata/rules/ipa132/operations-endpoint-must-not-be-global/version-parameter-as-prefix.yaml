openapi: 3.1.0
paths:
  /api/{version}: {}
  /api/{version}/operations: {} # want global "no parent resource"
  /{tenant}/{version}: {}
  /{tenant}/{version}/operations: {} # want global "no parent resource"
  /media/{version}/videos: {}
  /media/{version}/operations: {} # want global "no parent resource"
