package baseline

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

const formatVersion = 1

// Load reads a baseline. It refuses whatever a rewrite would lose, such as an
// unknown key, or a spec that a merge left in twice.
func Load(file *source.File) (*Baseline, error) {
	doc, err := tree.Parse(file)
	if err != nil {
		return nil, err
	}
	version, specs := doc.Root.Get("version"), doc.Root.Get("specs")
	switch number, _ := strconv.Atoi(version.Text()); {
	case number > formatVersion:
		return nil, version.Error(fmt.Sprintf("the baseline has version %d, and this lrolint reads version %d; upgrade lrolint", number, formatVersion))
	case number != formatVersion || specs.Kind() != tree.Object || len(doc.Root.Entries()) != 2:
		return nil, &source.Error{File: file.Names, Message: `not a baseline: it must hold "version": 1 and "specs", and nothing else`}
	}
	baseline := New(file.Names)
	for _, spec := range specs.Entries() {
		entries, err := readEntries(spec)
		if err != nil {
			return nil, err
		}
		baseline.add(spec.Name(), entries)
	}
	if faults := doc.Faults(); len(faults) > 0 {
		return nil, faults[0]
	}
	return baseline, nil
}

func readEntries(spec *tree.Node) ([]entry, error) {
	if spec.Kind() != tree.Array {
		return nil, spec.Error(fmt.Sprintf("%q must be a list of entries", spec.Name()))
	}
	items := spec.Items()
	entries := make([]entry, len(items))
	for i, item := range items {
		e := &entries[i]
		fields := map[string]*string{"path": &e.Path, "method": &e.Method, "file": &e.File, "schema": &e.Schema, "rule": &e.Rule, "clause": &e.Clause}
		for _, field := range item.Entries() {
			target, known := fields[field.Name()]
			if !known {
				return nil, field.Error(fmt.Sprintf("an entry cannot have the key %q; reasons belong in exceptions", field.Name()))
			}
			*target = field.Text()
		}
		if e.Rule == "" || e.Clause == "" {
			return nil, item.Error(`an entry must have a "rule" and a "clause"`)
		}
	}
	return entries, nil
}

// Bytes returns the file: sorted, with one entry on each line, for reviews.
func (b *Baseline) Bytes() []byte {
	var groups []string
	for _, spec := range slices.Sorted(maps.Keys(b.specs)) {
		var lines []string
		for _, e := range b.specs[spec] {
			lines = append(lines, "\n      "+oneLine(e))
		}
		if lines != nil {
			groups = append(groups, fmt.Sprintf("\n    %s: [%s\n    ]", oneLine(spec), strings.Join(lines, ",")))
		}
	}
	return fmt.Appendf(nil, "{\n  \"version\": %d,\n  \"specs\": {%s\n  }\n}\n", formatVersion, strings.Join(groups, ","))
}

func oneLine[Value entry | string](value Value) string {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // strings always encode
	return strings.TrimSpace(line.String())
}
