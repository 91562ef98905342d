swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {headers: {Location: {type: string}}}}}
x-ms-paths:
  /videos?copy:
    post: {responses: {"202": {}}} # want missing:Location "no Location header"
