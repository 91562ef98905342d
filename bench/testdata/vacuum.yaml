# Three of the 24 guidelines, as vacuum can express them.
rules:
  accepted-has-location:
    description: Each 202 says where to poll.
    given: $.paths.*.*.responses['202']
    then: {function: defined, field: headers.Location}
    severity: error
  accepted-has-no-body:
    description: No 202 has a body.
    given: $.paths.*.*.responses['202']
    then: {function: undefined, field: content}
    severity: error
  reads-end-at-once:
    description: No GET answers 202.
    given: $.paths.*.get.responses
    then: {function: undefined, field: "202"}
    severity: error
