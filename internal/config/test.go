package config

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/strict"
	"lrolint/internal/tree"
)

func (l *loader) testFields(test *lint.TestSettings) strict.Keys {
	return strict.Keys{
		"params": func(n *tree.Node) {
			test.Params = map[string]string{}
			for _, param := range l.Entries(n) {
				if test.Params[param.Name()] = param.Text(); param.Text() == "" {
					l.Fault(param, fmt.Sprintf("the parameter %q must be a text that is not empty, a number or a boolean", param.Name()))
				}
			}
		},
		"operations": func(n *tree.Node) {
			test.Operations = map[string]lint.TestOperation{}
			for _, entry := range l.Entries(n) {
				operation := lint.TestOperation{Entry: entry}
				l.Mapping(entry, l.testOperationFields(&operation))
				test.Operations[entry.Name()] = operation
			}
		},
	}
}

func (l *loader) testOperationFields(operation *lint.TestOperation) strict.Keys {
	body := func(n *tree.Node) *tree.Node {
		if !n.HasValue() {
			l.Fault(n, strict.Label(n)+" must hold a request's body, such as {quantity: 20}")
		}
		return n
	}
	return strict.Keys{
		"body":  func(n *tree.Node) { operation.Body = body(n) },
		"fails": func(n *tree.Node) { operation.Fails = body(n) },
		"skip":  func(n *tree.Node) { operation.Skip = l.Text(n) },
	}
}
