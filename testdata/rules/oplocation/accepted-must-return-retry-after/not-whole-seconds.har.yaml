log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want type "whole seconds"
        status: 202
        headers: [{name: Retry-After, value: "Fri, 01 Mar 2030 09:01:00 GMT"}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: POST, url: "https://api.example.com/clips"}
      response: # want type "whole seconds"
        status: 202
        headers: [{name: Retry-After, value: "1.5"}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/channels"}
      response: # want type "whole seconds"
        status: 202
        headers: [{name: Retry-After, value: "-1"}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: POST, url: "https://api.example.com/playlists"}
      response:
        status: 202
        headers: [{name: retry-after, value: "0"}]
        content: {text: ""}
