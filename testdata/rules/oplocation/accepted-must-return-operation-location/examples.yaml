openapi: 3.1.0
paths:
  /videos/{id}:
    put:
      responses:
        "202":
          headers:
            Operation-Location: # want relative "//api.example.com.*not an absolute"
              examples:
                whole: {value: "https://api.example.com/operations/1"}
                schemeless: {value: //api.example.com/operations/1}
    patch:
      responses:
        "202":
          headers:
            Operation-Location: {schema: {example: /operations/1}} # want relative "not an absolute"
