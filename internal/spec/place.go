package spec

import (
	"slices"

	"lrolint/internal/tree"
)

// IsData reports whether a node lies in an example or a code sample, where no key has a meaning.
func IsData(n *tree.Node) bool {
	for step := n.Parent(); step != nil && step.Parent() != nil; step = step.Parent() {
		switch step.Name() {
		case "example", "examples", "x-example", "x-examples", "enum", "const":
			if !holdsNames(step.Parent()) {
				return true
			}
		}
	}
	return inCodeSample(n)
}

// inCodeSample reports whether a node lies in Redocly's extension for code samples,
// whose references name source files and not parts of the spec.
func inCodeSample(n *tree.Node) bool {
	for step := range n.Ancestry() {
		if step.Name() == "x-codeSamples" || step.Name() == "x-code-samples" {
			return true
		}
	}
	return false
}

// holdsNames reports whether a mapping's keys are chosen by the spec's author.
func holdsNames(n *tree.Node) bool {
	switch n.Name() {
	case "properties", "schemas", "definitions", "$defs":
		return true
	}
	return false
}

var structureKeywords = []string{
	"properties", "items", "allOf", "oneOf", "anyOf", "required", "enum", "const", "type", "format", "example", "examples",
}

// SchemaOf names the schema in whose text a node lies: by its component's name,
// or else by its JSON Pointer.
func SchemaOf(n *tree.Node) string {
	segments := n.Written().Segments()
	switch {
	case len(segments) > 2 && segments[0] == "components" && segments[1] == "schemas":
		return segments[2]
	case len(segments) > 1 && segments[0] == "definitions":
		return segments[1]
	}
	if end := slices.IndexFunc(segments, func(segment string) bool { return slices.Contains(structureKeywords, segment) }); end >= 0 {
		segments = segments[:end]
	}
	return "#" + tree.Pointer(segments)
}

// IsSchema reports whether a mapping is a schema, by its place or its keywords.
func IsSchema(n *tree.Node) bool {
	if parent := n.Parent(); parent != nil && (holdsNames(parent) || slices.Contains(structureKeywords, parent.Name())) {
		return true
	}
	return n.Name() == "schema" || n.Name() == "items" || slices.ContainsFunc(structureKeywords[:5], n.Has)
}

// Extends reports whether the schema at a node builds on another.
func Extends(n *tree.Node) bool {
	return n.IsAlias() || n.Has("$ref") || n.Has("allOf") || n.Has("anyOf") || n.Has("oneOf")
}
