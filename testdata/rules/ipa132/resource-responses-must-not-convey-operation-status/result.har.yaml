# What a create made is a resource too.
log:
  entries:
    - startedDateTime: "2026-07-01T12:00:00Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders"}
      response: {status: 200, content: {text: '{"results": []}'}}
    - startedDateTime: "2026-07-01T12:00:02Z"
      request: {method: POST, url: "https://api.example.com/shops/s1/orders", postData: {text: '{"quantity": 25}'}}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/operations/op-1"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:04Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/operations/op-1"}
      response: {status: 200, content: {text: '{"status": "SUCCEEDED", "resultHref": "/shops/s1/orders/o9"}'}}
    - startedDateTime: "2026-07-01T12:00:06Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o9"}
      response: {status: 200, content: {text: '{"orderId": "o9", "quantity": 10, "size": "SMALL", "operationStatus": "SUCCEEDED"}'}} # want property:operationStatus `returned the resource with "operationStatus" in it`
