# A secret is masked or left out, a value is respelled, and a field is outside the mask.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: {status: 200, content: {text: '{"videoId": "7", "height": 720, "key": "****", "codec": "AV1"}'}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: PATCH, url: "https://api.example.com/videos/7?updateMask=key,pin,codec", postData: {text: '{"key": "k", "pin": "1", "codec": "av1", "height": 1080}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "SUCCEEDED"}'}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: {status: 200, content: {text: '{"videoId": "7", "height": 720, "key": "****", "codec": "AV1"}'}}
