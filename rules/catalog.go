// Package rules is the catalog of conventions and their rules.
package rules

import (
	_ "embed"

	"lrolint/internal/convention"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/rules/agreed"
	"lrolint/rules/ipa132"
	"lrolint/rules/oplocation"
)

var (
	//go:embed azure.yaml
	azure []byte
	//go:embed aip-151.yaml
	aip151 []byte
)

// Catalog holds every built-in convention. The first is the default.
var Catalog = lint.Catalog{ipa132.Ruleset, oplocation.Ruleset, builtIn(azure), builtIn(aip151)}

// Load reads a team's convention file, and returns every fault in it.
func Load(file *source.File) (*lint.Ruleset, []*source.Error) {
	return convention.Load(file, agreed.Ruleset, Catalog)
}

func builtIn(text []byte) *lint.Ruleset {
	ruleset, faults := convention.Load(&source.File{Names: &source.Names{Name: "a built-in convention"}, Text: text}, agreed.Ruleset, nil)
	if len(faults) > 0 {
		panic(faults[0]) // every test would fail on it
	}
	return ruleset
}
