package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeBlock   = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	commandLine = regexp.MustCompile(`(?m)^\s*(?:- (?:run: )?)?(?:lrolint|go run \.) ([^#>|\n]*)`)
	shellWord   = regexp.MustCompile(`'[^']*'|"[^"]*"|[^\s\\]+`)
	link        = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor = regexp.MustCompile(`[^\w -]`)
)

func eachPage(t *testing.T, check func(t *testing.T, name, text string)) {
	t.Helper()
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/rules/README.md"} {
		names, err := filepath.Glob(pattern)
		if err != nil || len(names) == 0 {
			t.Fatalf("no page matches %s: %v", pattern, err)
		}
		for _, name := range names {
			t.Run(name, func(t *testing.T) { check(t, name, readPage(t, name)) })
		}
	}
}

func readPage(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// runLine returns standard output followed by standard error, and the exit status.
func runLine(t *testing.T, dir, arguments string) (string, int) {
	t.Helper()
	words := shellWord.FindAllString(arguments, -1)
	for i, word := range words {
		if word[0] == '\'' || word[0] == '"' {
			words[i] = word[1 : len(word)-1]
		}
	}
	var stdout, stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), "lrolint", words...)
	command.Dir, command.Stdout, command.Stderr = dir, &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return stdout.String() + stderr.String(), command.ProcessState.ExitCode()
}

// A page's console blocks run in order, in a copy of testdata/examples. A line
// that holds only … stands for any number of lines.
func TestConsoleSamplesAreReal(t *testing.T) {
	eachPage(t, func(t *testing.T, _, text string) {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS("testdata/examples")); err != nil {
			t.Fatal(err)
		}
		for _, block := range codeBlock.FindAllStringSubmatch(text, -1) {
			if block[1] != "console" {
				continue
			}
			for _, sample := range strings.Split(block[2], "$ lrolint ")[1:] {
				arguments, want, _ := strings.Cut(sample, "\n")
				pattern := regexp.MustCompile(`(?m)^…\n`).ReplaceAllLiteralString(regexp.QuoteMeta(want), `(?:.*\n)*`)
				if got, _ := runLine(t, dir, arguments); !regexp.MustCompile(`\A` + pattern + `\z`).MatchString(got) {
					t.Errorf("lrolint %s prints:\n%s\nbut the page has:\n%s", arguments, got, want)
				}
			}
		}
	})
}

// The other blocks need a user's own files, so only their commands and flags are checked.
func TestCommandsInPagesExist(t *testing.T) {
	eachPage(t, func(t *testing.T, _, text string) {
		for _, block := range codeBlock.FindAllStringSubmatch(strings.ReplaceAll(text, "\\\n", ""), -1) {
			if block[1] != "sh" && block[1] != "yaml" {
				continue
			}
			for _, line := range commandLine.FindAllStringSubmatch(block[2], -1) {
				if output, status := runLine(t, t.TempDir(), line[1]+" --help"); status != 0 {
					t.Errorf("lrolint %s: %s", line[1], output)
				}
			}
		}
	})
}

func TestLinksInPagesResolve(t *testing.T) {
	eachPage(t, func(t *testing.T, name, text string) {
		for _, found := range link.FindAllStringSubmatch(codeBlock.ReplaceAllString(text, ""), -1) {
			target, anchor := name, found[2]
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(name), found[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Error(err)
			} else if anchor != "" && !slices.Contains(anchorsOf(readPage(t, target)), anchor) {
				t.Errorf("%s has no heading #%s", target, anchor)
			}
		}
	})
}

func anchorsOf(text string) []string {
	var anchors []string
	for _, found := range heading.FindAllStringSubmatch(text, -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-"))
	}
	return anchors
}
