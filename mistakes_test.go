package main

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lrolint/internal/engine"
	"lrolint/internal/spectest"
)

// structuralKey matches the start of a line whose key lies on the way to an LRO or its body.
var structuralKey = regexp.MustCompile(`^ *"?(openapi|swagger|paths|get|put|post|patch|delete|responses|202|content|schema|\$ref|x-xgen-long-running-operation)"?:`)

// misspell makes one typing error in a word.
func misspell(t *rapid.T, word string) string {
	at := rapid.IntRange(0, len(word)-2).Draw(t, "letter")
	return rapid.SampledFrom([]string{
		word[:at] + word[at+1:],
		word[:at] + word[at:at+1] + word[at:],
		word[:at] + word[at+1:at+2] + word[at:at+1] + word[at+2:],
		word[:at] + "q" + word[at+1:],
		word + "s",
	}).Draw(t, "typo")
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// withMistake misspells a structural key, or moves any block by a level. It
// returns false if the line that it drew allows no such change.
func withMistake(t *rapid.T, text, level string) (string, bool) {
	lines := strings.Split(text, "\n")
	at := rapid.IntRange(0, len(lines)-1).Draw(t, "line")
	kind := rapid.SampledFrom([]string{"misspelt", "in", "out"}).Draw(t, "mistake")
	if kind == "misspelt" {
		key := structuralKey.FindStringSubmatch(lines[at])
		if key == nil {
			return "", false
		}
		typo := misspell(t, key[1])
		lines[at] = strings.Replace(lines[at], key[1], typo, 1)
		// These two typos give another valid key.
		return strings.Join(lines, "\n"), typo != "220" && typo != "put"
	}
	if kind == "out" && indentOf(lines[at]) < len(level) {
		return "", false
	}
	for i, own := at, indentOf(lines[at]); i < len(lines) && (i == at || indentOf(lines[i]) > own); i++ {
		if kind == "in" {
			lines[i] = level + lines[i]
		} else {
			lines[i] = strings.TrimPrefix(lines[i], level)
		}
	}
	return strings.Join(lines, "\n"), true
}

// seenIn counts the LROs of a spec, and those with a body. It returns false if the spec fails.
func seenIn(split memoryFiles, name string) (lros, bodies int, isRead bool) {
	e := split.engine(engine.Options{})
	loaded, err := e.Load(e.Files.Names(name))
	if err != nil || len(loaded.Lint().Failures) > 0 {
		return 0, 0, false
	}
	for _, op := range loaded.API.LongRunning {
		// A 202 with nothing left in it is as loud: it lacks its polling header.
		if accepted := op.Accepted(); len(accepted.BodyParts()) > 0 || accepted.Exists() && !accepted.Node().HasValue() {
			bodies++
		}
	}
	return len(loaded.API.LongRunning), bodies, true
}

// Any LRO or body that drops out of sight may be the only fault of a spec, so
// this is stricter than asking that a faulty spec never exits 0.
func TestNoSingleMistakeHidesAnLROOrItsBody(t *testing.T) {
	refused := 0
	spectest.Check(t, func(t *rapid.T) {
		style := spectest.Style{YAML: true, Indent: "  ", Quote: `"`, FlushLists: rapid.Bool().Draw(t, "flush lists")}
		document, split := spectest.Shuffle(t, spectest.Specs().Draw(t, "spec")), memoryFiles{}
		parts := map[string]spectest.Value{"openapi.yaml": document}
		if rapid.Bool().Draw(t, "split") {
			parts = spectest.Split(t, document, ".yaml")
		}
		for name, part := range parts {
			split[name] = style.Render(part)
		}
		lros, bodies, isRead := seenIn(split, "openapi.yaml")
		if !isRead {
			t.Fatalf("a spec with no mistake fails:\n%s", split)
		}
		for range 25 {
			name, changed := rapid.SampledFrom(slices.Sorted(maps.Keys(split))).Draw(t, "file"), maps.Clone(split)
			text, ok := withMistake(t, string(split[name]), style.Indent)
			if changed[name] = []byte(text); !ok {
				continue
			}
			gotLROs, gotBodies, isRead := seenIn(changed, "openapi.yaml")
			if !isRead {
				refused++
			} else if gotLROs < lros || gotBodies < bodies {
				t.Fatalf("%d of %d LROs and %d of %d bodies are left, with no failure, when %s is:\n%s\nand not:\n%s", gotLROs, lros, gotBodies, bodies, name, text, split[name])
			}
		}
	})
	if refused == 0 {
		t.Error("no mistake was a failure")
	}
}
