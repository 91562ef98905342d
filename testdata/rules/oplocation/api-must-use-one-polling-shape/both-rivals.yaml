# One cause, one finding.
openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202":
          headers: {Operation-Location: {}, Location: {}, Azure-AsyncOperation: {}} # want header "Location and Azure-AsyncOperation.*keep only"
