# A parent may be known by its own path, its instance's, or a custom method.
openapi: 3.1.0
paths:
  /channels/{id}/videos: {}
  /channels/{channelId}/videos/operations: {}
  /channels/{id}/playlists/{playlistId}: {}
  /channels/{id}/playlists/operations: {}
  /channels/{id}/streams:start: {}
  /channels/{id}/streams/operations: {}
  /channels/{id}/clips/{clipId}:trim: {}
  /channels/{id}/clips/operations: {}
