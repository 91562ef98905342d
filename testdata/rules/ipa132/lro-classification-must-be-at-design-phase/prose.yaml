# A claim about the operation's own work counts, and a mention does not.
openapi: 3.1.0
paths:
  /videos/{id}:
    put:
      summary: Replaces the video asynchronously # want warning undeclared "says.*asynchronously"
    patch:
      summary: Trim a video
      description: Cuts both ends. The work runs in the background. # want warning undeclared "says.*in the background"
    post:
      description: Turns on asynchronous captions for the video.
    delete:
      description: This call is not asynchronous.
    get:
      description: This call is asynchronous.
