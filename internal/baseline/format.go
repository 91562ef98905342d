package baseline

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lrolint/internal/source"
)

const formatVersion = 1

type wire struct {
	Version int                `json:"version"`
	Specs   map[string][]entry `json:"specs"`
}

// Load reads a baseline.
func Load(file *source.File) (*Baseline, error) {
	var stored wire
	err := json.Unmarshal(file.Text, &stored)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, file.ErrorAt(int(syntax.Offset)-1, "not a baseline: "+syntax.Error()+"; after a merge conflict, keep both sides' lines")
	}
	switch {
	case stored.Version > formatVersion:
		err = fmt.Errorf("the baseline has version %d, and this lrolint reads version %d; upgrade lrolint", stored.Version, formatVersion)
	case err != nil || stored.Version != formatVersion || stored.Specs == nil:
		err = errors.New(`not a baseline: it must have "version": 1, and "specs" with a list of entries for each spec`)
	}
	if err != nil {
		return nil, source.Blame(file.Names, err)
	}
	baseline := New(file.Names)
	for spec, entries := range stored.Specs {
		baseline.add(spec, entries)
	}
	return baseline, nil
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
