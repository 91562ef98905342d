package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lrolint/internal/config"
)

// fewGlobs is how many globs are looked for one by one, and how many are named in notes.
const fewGlobs = 10

// noteUnusedOverrides names the globs of overrides that match no file at all, and so
// are probably misspelt. That is no failure, since a spec may not be generated yet.
func (e *Engine) noteUnusedOverrides() {
	e.configs.Lock()
	defer e.configs.Unlock()
	for _, path := range slices.Sorted(maps.Keys(e.configs.byPath)) {
		c := e.configs.byPath[path].config
		isLiteral := func(glob *config.FileGlob) bool {
			return !strings.ContainsAny(strings.TrimSuffix(glob.Pattern, "/**"), "*?[{")
		}
		// Each glob with wildcards may need a walk of its own, so many get one walk together.
		if len(slices.DeleteFunc(c.UnusedOverrides(), isLiteral)) > fewGlobs {
			e.Files.HasMatch(c.Dir, "**", func(path string) bool {
				c.MarkOverrides(path)
				return false
			})
		}
		noted := 0
		for _, glob := range c.UnusedOverrides() {
			if noted < fewGlobs && !e.Files.HasMatch(c.Dir, glob.Pattern, func(string) bool { return true }) {
				e.note(fmt.Sprintf("%s:%d: the override for %q matches no file; correct the glob, which counts from the config's folder", c.File.Name, glob.Line, glob.Pattern))
				noted++
			}
		}
	}
}
