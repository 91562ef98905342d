// Package rules is the catalog of conventions and their rules.
package rules

import (
	"lrolint/internal/lint"
	"lrolint/rules/ipa132"
	"lrolint/rules/oplocation"
)

// Catalog holds every convention. The first is the default.
var Catalog = lint.Catalog{ipa132.Ruleset, oplocation.Ruleset}
