package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

func isSameFile(a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	if errFirst == nil && errSecond == nil {
		return first.Mode().IsRegular() && os.SameFile(first, second)
	}
	a, _ = filepath.Abs(a) // it fails only without a working folder
	b, _ = filepath.Abs(b)
	return a == b
}

func holdsData(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}

// replacesFile reports whether a report goes to a file that holds something.
func (r *reporting) replacesFile() bool {
	return slices.ContainsFunc(r.targets, func(t target) bool { return holdsData(t.path) })
}

func errOverwrite(path string) error {
	return fmt.Errorf("%s is used by this run, so no report is written over it", path)
}

// refuseOverwrite refuses to write a report over any of the run's own files.
func (r *reporting) refuseOverwrite(inputs ...*source.Names) error {
	for _, t := range r.targets {
		if slices.ContainsFunc(inputs, func(input *source.Names) bool { return input != nil && isSameFile(t.path, input.Path) }) {
			return errOverwrite(t.path)
		}
	}
	return nil
}

// refuseOverwriteStdin refuses to write a report over the file that standard input reads.
func (a *app) refuseOverwriteStdin(r *reporting) error {
	stdin, isFile := a.Stdin.(*os.File)
	if !isFile {
		return nil
	}
	redirected, _ := stdin.Stat() // a closed one is the same as no file
	for _, t := range r.targets {
		if info, err := os.Stat(t.path); err == nil && info.Mode().IsRegular() && os.SameFile(info, redirected) {
			return errOverwrite(t.path)
		}
	}
	return nil
}

// refuseOverwriteUnread is for a run with failures, which cannot know all its inputs: a
// broken config hides its specs, and a broken spec the files that it refers to.
func (a *app) refuseOverwriteUnread(r *reporting) error {
	for _, t := range r.targets {
		if a.mayBeInput(t.path) {
			return fmt.Errorf("%s may be an input that this run did not reach, so no report is written over it", t.path)
		}
	}
	return nil
}

// refuseOverwriteSpec refuses to write over a spec, even one that the run does not read.
func (a *app) refuseOverwriteSpec(path string) error {
	if root, err := a.dataIn(path); err == nil && root != nil && (root.Has("openapi") || root.Has("swagger")) {
		return fmt.Errorf("%s is an OpenAPI document, so nothing is written over it", path)
	}
	return nil
}

// mayBeInput reports whether a file could be a spec or a part of one. An earlier
// report could not: it is a list, or has the top-level key of our JSON or of SARIF.
func (a *app) mayBeInput(path string) bool {
	root, err := a.dataIn(path)
	return err != nil || root != nil && len(root.Entries()) > 0 && !root.Has("findings") && !root.Has("runs")
}

// dataIn parses a file. It returns nil for a file that is empty, or is not named as YAML, JSON or HAR.
func (a *app) dataIn(path string) (*tree.Node, error) {
	if !holdsData(path) || !slices.Contains([]string{".yaml", ".yml", ".json", ".har"}, strings.ToLower(filepath.Ext(path))) {
		return nil, nil
	}
	file, err := a.workspace.Open(a.workspace.Names(path))
	if err != nil {
		return nil, err
	}
	doc, err := tree.Parse(file)
	if err != nil {
		return nil, err
	}
	return doc.Root, nil
}
