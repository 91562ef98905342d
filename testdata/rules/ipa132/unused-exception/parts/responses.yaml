Accepted:
  description: Begun.
AcceptedWithId:
  x-xgen-IPA-exception: {IPA-132-lro-202-response-must-not-include-content: Old clients read the id.}
  content: {text/plain: {example: "7"}}
