openapi: 3.1.0
paths:
  /api/{version}: {}
  /api/{version}/operations: {} # want "no parent resource"
  /{tenant}/{version}: {}
  /{tenant}/{version}/operations: {} # want "no parent resource"
  /media/{version}/videos: {}
  /media/{version}/operations: {} # want "no parent resource"
