# convention: azure
# A success need not link to its result, but clients must find it where they look.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/wa"}
      response:
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/a"}
        content: {text: '{}'}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/operations/a"}
      response:
        status: 200
        content: {text: '{"id": "1", "status": "Succeeded"}'}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/wb"}
      response:
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/b"}
        content: {text: '{}'}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/operations/b"}
      response: # want relative:resourceLocation "relative URL"
        status: 200
        content: {text: '{"id": "1", "status": "Succeeded", "resourceLocation": "/wb/1"}'}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: POST, url: "https://api.example.com/wc"}
      response:
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/c"}
        content: {text: '{}'}
    - startedDateTime: "2030-03-01T09:00:05Z"
      request: {method: GET, url: "https://api.example.com/operations/c"}
      response: # want malformed:resourceLocation "must be a string"
        status: 200
        content: {text: '{"id": "1", "status": "Succeeded", "resourceLocation": 1}'}
    - startedDateTime: "2030-03-01T09:00:06Z"
      request: {method: POST, url: "https://api.example.com/wd"}
      response:
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/d"}
          - {name: Location, value: "https://api.example.com/made/1"}
        content: {text: '{}'}
    - startedDateTime: "2030-03-01T09:00:07Z"
      request: {method: GET, url: "https://api.example.com/operations/d"}
      response:
        status: 200
        content: {text: '{"id": "1", "status": "Succeeded"}'}
    - startedDateTime: "2030-03-01T09:00:08Z"
      request: {method: GET, url: "https://api.example.com/made/1"}
      response: # want not-found:Location "its Location header was answered 404"
        status: 404
        content: {text: ''}
    - startedDateTime: "2030-03-01T09:00:09Z"
      request: {method: PUT, url: "https://api.example.com/we"}
      response:
        status: 201
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/e"}
        content: {text: '{}'}
    - startedDateTime: "2030-03-01T09:00:10Z"
      request: {method: GET, url: "https://api.example.com/operations/e"}
      response:
        status: 200
        content: {text: '{"id": "1", "status": "Succeeded"}'}
    - startedDateTime: "2030-03-01T09:00:11Z"
      request: {method: GET, url: "https://api.example.com/we"}
      response: # want not-found "its resource was then answered 404"
        status: 404
        content: {text: ''}
    - startedDateTime: "2030-03-01T09:00:12Z"
      request: {method: PUT, url: "https://api.example.com/wf"}
      response:
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/f"}
        content: {text: '{}'}
    - startedDateTime: "2030-03-01T09:00:13Z"
      request: {method: GET, url: "https://api.example.com/operations/f"}
      response:
        status: 200
        content: {text: '{"id": "1", "status": "Succeeded"}'}
    - startedDateTime: "2030-03-01T09:00:14Z"
      request: {method: GET, url: "https://api.example.com/wf"}
      response:
        status: 404
        content: {text: ''}
    - startedDateTime: "2030-03-01T09:00:15Z"
      request: {method: POST, url: "https://api.example.com/wg"}
      response:
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/g"}
        content: {text: '{}'}
    - startedDateTime: "2030-03-01T09:00:16Z"
      request: {method: GET, url: "https://api.example.com/operations/g"}
      response: # want error-status "with status 206"
        status: 206
        content: {text: '{"id": "1", "status": "Succeeded"}'}
    - startedDateTime: "2030-03-01T09:00:17Z"
      request: {method: POST, url: "https://api.example.com/wh"}
      response:
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/h"}
          - {name: Location, value: "https://api.example.com/made/2"}
        content: {text: '{}'}
    - startedDateTime: "2030-03-01T09:00:18Z"
      request: {method: GET, url: "https://api.example.com/operations/h"}
      response: # want null:resourceLocation "leave the field out"
        status: 200
        content: {text: '{"id": "1", "status": "Succeeded", "resourceLocation": null}'}
    - startedDateTime: "2030-03-01T09:00:19Z"
      request: {method: GET, url: "https://api.example.com/made/2"}
      response: {status: 500} # want warning result-failed "answered 500"
