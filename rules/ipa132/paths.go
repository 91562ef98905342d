package ipa132

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
)

// reportPath reports a finding on a path that has the reserved segment.
func reportPath(pass *lint.Pass, path *lro.Path, clause, fault, help string) {
	pass.Report(lint.Finding{Subject: path, Clause: clause, Message: path.Name + " " + fault, Help: help + notOperationsHelp(path)})
}

// notOperationsHelp ends a help text with how to tell lrolint that a path is an ordinary resource.
func notOperationsHelp(path *lro.Path) string {
	glob := path.Prefix() + "/**"
	return fmt.Sprintf(`; if "operations" is your own resource, put not-operations: [%q] in .lrolint.yaml`, glob)
}
