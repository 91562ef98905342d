openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202":
          headers: # want missing:Location "no Location header"
            Content-Location: {}
        "303":
          headers:
            Location: {}
