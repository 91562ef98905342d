package convention

import (
	"fmt"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
)

// Starter returns a convention file for a team to edit. That is the convention's
// own file or, if it is written in Go, a variation that changes nothing yet.
func Starter(ruleset *lint.Ruleset) string {
	if ruleset.File != "" {
		return ruleset.File
	}
	var text strings.Builder
	fmt.Fprintf(&text, "# A variation of %s, with the same rules. Change the names that differ, and delete the rest.\n", ruleset.Title)
	fmt.Fprintf(&text, "name: my-api\nextends: %s\noperation:\n  schema: %s\n  rename:\n", ruleset.Name, ruleset.Operation.Component)
	for _, path := range pathsOf(ruleset.Operation.Fields, "") {
		fmt.Fprintf(&text, "    %s: %s\n", path, path[strings.LastIndexByte(path, '.')+1:])
	}
	text.WriteString("states:\n")
	writeStates(&text, ruleset.States)
	return text.String()
}

func writeStates(text *strings.Builder, states lro.States) {
	list := func(key string, values []string) { fmt.Fprintf(text, "  %s: [%s]\n", key, strings.Join(values, ", ")) }
	list("unfinished", states.Unfinished)
	list("succeeded", states.Succeeded)
	list("failed", states.Failed)
	list("other-ends", states.OtherEnds)
}
