swagger: "2.0"
paths:
  /videos:
    post:
      responses: {"202": {}, "303": {}, "500": {}} # want warning no-4xx "no 4xx"
