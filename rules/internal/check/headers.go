package check

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
)

// DeclaresHeader returns whether an LRO's starting response declares a header. If
// the response exists and lacks it, it reports a finding.
func DeclaresHeader(pass *lint.Pass, op lro.Operation, header lro.Header) bool {
	declared := op.Accepted().Header(header.Name)
	if op.Accepted().Exists() && !declared.Exists() {
		help := addHeader(header)
		if entry := op.Accepted().Entry; entry.Has("$ref") && entry.Has("headers") {
			help = "add it to the response that the $ref names; OpenAPI ignores headers beside a $ref"
		}
		pass.Report(lint.Finding{
			Subject: op, Clause: "missing:" + header.Name, At: declared.Entry,
			Message: fmt.Sprintf("the %s response of %s has no %s header", op.StartCode(), op, header.Name),
			Help:    help,
			Change:  lint.AddHeader{Operation: op, Header: header},
		})
	}
	return declared.Exists()
}

func addHeader(header lro.Header) string {
	if header.Description == "" {
		return fmt.Sprintf("add the %s header", header.Name)
	}
	return fmt.Sprintf("add the %s header: %s", header.Name, lowerFirst(header.Description))
}

// lowerFirst fits one of the table's sentences into a help line.
func lowerFirst(sentence string) string {
	return string(sentence[0]|0x20) + sentence[1:len(sentence)-1]
}
