package engine

import (
	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// hashAsSaved redoes the line hashes in files that have a byte-order mark.
// GitHub's upload action hashes a file's bytes, where we have hashed its decoded
// text, and it warns of every hash that differs from its own.
func hashAsSaved(diagnostics []lint.Diagnostic) {
	saved := map[string]*source.File{}
	for i := range diagnostics {
		d := &diagnostics[i]
		if d.LineHash == "" {
			continue
		}
		if saved[d.File.Path] == nil {
			saved[d.File.Path] = &source.File{Text: files.RawIfMarked(d.File.Path)}
		}
		if file := saved[d.File.Path]; file.Text != nil {
			d.LineHash = file.LineHash(d.Line)
		}
	}
}
